import pytest
from websockets.frames import Frame, Opcode

from clubsite.operations.web_sockets import framed


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16, 2**20])
def test_a_frame_is_what_the_library_would_write(length):
    text = b"x" * length
    assert framed(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
