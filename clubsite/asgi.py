"""The ASGI application: pages and REST by Django, sockets by Channels."""

import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
django.setup()

# These import models, which Django has only now loaded.
from clubsite.django_pool import DjangoPool  # noqa: E402
from clubsite.lifespan import lifespan  # noqa: E402
from clubsite.routing import sockets  # noqa: E402
from clubsite.static_files import with_static_files  # noqa: E402

application = ProtocolTypeRouter(
    {"http": with_static_files(DjangoPool()), "websocket": sockets, "lifespan": lifespan}
)
