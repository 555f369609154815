"""The school: the rules, the counting trainer, the quiz and the guided game."""
