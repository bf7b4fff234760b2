extends: on-par
title: {{ 7*7 }}
