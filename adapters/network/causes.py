"""Why a connection failed, for the host. A library's own text may quote a URL, so none is used."""

import errno
import os
import socket
import ssl

import aiohttp

from adapters.network.proxy import Proxy, authority

# OpenSSL's X509_V_ERR_ codes.
_OUT_OF_DATE = (9, 10)
_OTHER_NAME = (62, 64)


class Explained(aiohttp.ClientConnectionError):
    """A failure whose text is already fit for the host."""


def describe(error: BaseException, proxy: Proxy | None) -> str:
    place = "the server"
    if proxy:
        fix = f"check the network, and the proxy at {proxy}"
    else:
        fix = "check the network, or set HTTPS_PROXY if it needs a proxy"
    if isinstance(error, aiohttp.ClientConnectorError):  # Only a direct connection raises these.
        place = authority(error.host, error.port or 0)
        if proxy:
            fix = "it is dialled without the proxy, so check its address and NO_PROXY"
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            error = error.certificate_error
        else:
            error = error.os_error
    match error:
        case Explained():
            return str(error)
        case socket.gaierror():
            return f"DNS cannot find {place.rpartition(':')[0] or place}: {fix}"
        case ssl.SSLCertVerificationError():
            return certificate_fault(place, error)
        case ssl.SSLError():
            return f"TLS with {place} failed ({getattr(error, 'reason', None)}): {fix}"
        case TimeoutError():
            return f"the connection to {place} timed out: {fix}"
        case ConnectionRefusedError():
            return f"{place} refused the connection: {fix}"
        case ConnectionError() | aiohttp.ServerDisconnectedError() | aiohttp.ClientPayloadError():
            return f"the connection to {place} was cut: {fix}"
        case aiohttp.InvalidURL():
            return "its address is not valid: check the _URL settings"
        case aiohttp.WSServerHandshakeError():
            return f"{place} refused a websocket (HTTP {error.status}): {fix}"
        case aiohttp.ClientResponseError():
            return f"the answer from {place} was not understood: {fix}"
        case OSError(errno=int(code)) if code in errno.errorcode:
            return f"the connection to {place} failed ({os.strerror(code)}): {fix}"
    if error.__cause__:
        return describe(error.__cause__, proxy)
    return f"the connection to {place} failed ({type(error).__name__}): {fix}"


def certificate_fault(place: str, error: ssl.SSLCertVerificationError) -> str:
    if error.verify_code in _OUT_OF_DATE:
        fault = "is expired or not yet valid: check this computer's date"
    elif error.verify_code in _OTHER_NAME:
        fault = "is for another name: check the address, or whether the network redirects it"
    else:
        fault = (
            f"is not trusted ({error.verify_message}): if a firewall or an antivirus inspects "
            "traffic, name its root certificate in SSL_CERT_FILE"
        )
    return f"the TLS certificate of {place} {fault}"
