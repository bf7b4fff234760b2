{\rtf1\ansi extends: on-par}
