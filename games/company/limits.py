"""How much one caller may ask. Each is well above what a person does."""

from clubcore.phrases import Phrase
from clubcore.rate_limits import RateLimit

AFTERWORDS = RateLimit("afterwords", "30/minute;300/hour", Phrase("afterwords", "послесловий"))
QUICK_MATCHES = RateLimit("quick", "60/minute;600/hour", Phrase("searches", "поисков игры"))
CHANGES = RateLimit("changes", "120/minute", Phrase("changes", "изменений"))
SEARCHES = RateLimit("searches", "240/minute", Phrase("searches", "поисковых запросов"))
TALK = RateLimit("talk", "20/minute;300/hour", Phrase("lines of talk", "реплик"))
CHALLENGES = RateLimit("challenges", "20/minute;100/hour", Phrase("challenges", "вызовов"))
HOLIDAYS = RateLimit("holidays", "10/minute;30/day", Phrase("changes of holiday", "смен отпуска"))
RECORDS = RateLimit("records", "60/minute", Phrase("pages of records", "страниц с записями"))
