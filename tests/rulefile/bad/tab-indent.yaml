extends: on-par
rounds:
	- {par: 3}
