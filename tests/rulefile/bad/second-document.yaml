extends: on-par
---
die: d8
