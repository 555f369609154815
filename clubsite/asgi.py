"""The ASGI application: pages and REST by Django, sockets by Channels."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubsite.settings")
_django = get_asgi_application()

# These import models, which Django has only now loaded.
from clubsite.body_limit import limit_bodies  # noqa: E402
from clubsite.lifespan import lifespan  # noqa: E402
from clubsite.routing import sockets  # noqa: E402
from clubsite.static_files import with_static_files  # noqa: E402

application = ProtocolTypeRouter(
    {"http": with_static_files(limit_bodies(_django)), "websocket": sockets, "lifespan": lifespan}
)
