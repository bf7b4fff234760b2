extends: on-par
title: "Golf
die: d8
