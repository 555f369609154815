"""Web Push: browsers' subscriptions, and the notices that go to them."""
