extends: on-par
title: &More golf
