extends: on-par
title: !!python/name:os.getcwd x
