extends: on-par
title: "Wow" said Bo
