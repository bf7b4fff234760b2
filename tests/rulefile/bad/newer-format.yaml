format: 2
extends: on-par
sparkle: yes
