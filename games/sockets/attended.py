"""A socket that shows its player as online, and knows whether they are looking at its page."""

from typing import Any

from accounts.models import Player
from clubcore import problems
from clubcore.phrases import Phrase
from clubcore.rate_limits import Allowance
from clubcore.sockets import Socket
from clubcore.threads import in_thread
from games.play import limits
from games.sockets import presence

_LONGEST_PAGE = 100
_NOT_A_FLAG = Phrase("visible: it must be true or false", "visible: нужно true или false")


class AttendedSocket(Socket):
    _row: int | None = None
    _page = ""
    _is_visible = True
    _glances: Allowance | None = None

    def attend(self, player: Player, page: str, game_id: str = presence.NO_GAME) -> None:
        """Writes the socket's row. Call it in a thread."""
        presence.open_all([self.row_for(player, page, game_id)])

    def row_for(
        self, player: Player, page: str, game_id: str = presence.NO_GAME
    ) -> presence.Row | None:
        """Gives the socket's row, if it is to have one, for `presence.open_all` to write."""
        if player.only_reads:
            return None
        self._page = page[:_LONGEST_PAGE] if page.isprintable() else ""
        self._row = self._row or presence.new_row_id()
        self._glances = Allowance(limits.GLANCES, player.id)
        return presence.Row(self._row, game_id, player.id, self._page)

    async def receive_json(self, content: dict[str, Any], **kwargs: Any) -> None:
        if content.get("type") != "visibility":
            await super().receive_json(content)
        elif not isinstance(is_visible := content.get("visible"), bool):
            raise problems.Invalid(_NOT_A_FLAG)
        elif self._row is not None and self._glances and is_visible != self._is_visible:
            if is_visible:  # Only this is limited: who is taken to be away is told more, not less.
                await self._glances.spend()
            await in_thread(presence.show_page, self._row, self._page if is_visible else "")
            self._is_visible = is_visible

    async def disconnect(self, code: int | None = None) -> None:
        if self._row is not None:
            await presence.close(self._row)
