"""How much one caller may ask of the games. Each is well above what a person does."""

from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit

MOVE_ID_LENGTH = 128

TABLES = RateLimit("tables", "60/minute;600/hour", Phrase("tables", "столов"))
MOVES = RateLimit("moves", "1200/minute", Phrase("moves", "ходов"))
SOCKETS = RateLimit("sockets", "120/minute", Phrase("connections", "подключений"))
HINTS = RateLimit("hints", "300/minute", Phrase("hints", "подсказок"))
REVIEWS = RateLimit("reviews", "10/minute;60/hour", Phrase("reviews", "разборов"))
REPLAYS = RateLimit("replays", "1200/minute", Phrase("replays", "просмотров"))
GLANCES = RateLimit("glances", "600/minute", Phrase("messages", "сообщений"))
