extends: on-par
die:d8
title: Golf
