"""The club's VAPID key. It follows from the secret key, so every process has the same one."""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.crypto import salted_hmac

_ORDER_OF_P256 = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def private() -> ec.EllipticCurvePrivateKey:
    seed = salted_hmac("accounts.push", "vapid", algorithm="sha512").digest()
    return ec.derive_private_key(int.from_bytes(seed) % (_ORDER_OF_P256 - 1) + 1, ec.SECP256R1())


def public() -> str:
    """The key as a browser takes it for `applicationServerKey`."""
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return urlsafe_b64encode(private().public_key().public_bytes(*form)).decode().rstrip("=")
