"""Rate limits on new drills and quizzes, since each is stored."""

from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit

DRILLS = RateLimit("drills", "300/minute;5000/day", Phrase("drills", "упражнений"))
QUIZZES = RateLimit("quizzes", "60/minute;500/day", Phrase("quizzes", "викторин"))
