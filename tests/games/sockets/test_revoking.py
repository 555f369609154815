import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.members import register


def test_a_socket_closes_when_its_token_goes_though_nothing_is_announced(club):
    anna = register(club.guest(), "Revoked Anna")
    sockets = [anna.socket(f"/games/{anna.create('forty_thieves')['id']}"), anna.socket("/me")]
    silently = f"Token.objects.filter(player='{anna.id}').delete()"
    assert club.manage("shell", "-c", silently).returncode == 0
    for socket in sockets:
        with socket, pytest.raises(ConnectionClosed) as closed:
            socket.until("nothing")
        assert closed.value.rcvd.code == 4403
