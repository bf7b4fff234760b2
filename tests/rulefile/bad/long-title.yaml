extends: on-par
title: Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf Golf 
