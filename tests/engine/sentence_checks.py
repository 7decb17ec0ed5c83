"""Holds a check for each sentence that a reader knows. Nothing here imports the engine."""

import re


class Checks(dict):
    """Each check is given the screen, and then what the groups of its pattern caught."""

    def says(self, pattern):
        def register(check):
            self[pattern] = check
            return check

        return register

    def check_words(self, screen, words):
        while words:
            known = (found for pattern in self if (found := re.match(pattern, words)))
            sentence = next(known, None)
            assert sentence, f"no check knows: {words}"
            values = (int(it) if it and it.isdigit() else it for it in sentence.groups())
            assert self[sentence.re.pattern](screen, *values), f"untrue: {sentence[0]}"
            words = words[sentence.end() :].lstrip()
