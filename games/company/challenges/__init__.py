"""Challenges: who may keep a seat for whom, and the notices that go with a kept seat."""
