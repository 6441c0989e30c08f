"""Why a connection failed, for the host. A library's own text may quote a URL, so none is used."""

import errno
import os
import socket
import ssl

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from adapters.network.proxy import Proxy, authority

PROXY_ERRORS = (OSError, aiohttp.ClientError, ProxyError, ProxyConnectionError, ProxyTimeoutError)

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
    match error := unwrapped(error):
        case Explained():
            return str(error)
        case socket.gaierror():
            return f"DNS cannot find {place.rpartition(':')[0] or place}: {fix}"
        case ssl.SSLCertVerificationError():
            return _certificate_fault(place, error)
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


def proxy_fault(error: BaseException, proxy: Proxy, host: str) -> str:
    """Whether the proxy itself failed, or its way to the host."""
    kind = "a SOCKS5" if proxy.is_socks else f"an {proxy.scheme.upper()}"
    other = "socks5" if proxy.scheme == "http" else "http"
    wrong_kind = f"is not {kind} proxy: check the port in {proxy.setting}, or try {other}://"
    dialling = isinstance(error, ProxyConnectionError) or (
        isinstance(error, aiohttp.ClientConnectorError)
        and (error.host, error.port) == (proxy.host, proxy.port)
    )
    match error := unwrapped(error):
        case ssl.SSLCertVerificationError():
            return _certificate_fault(f"the proxy at {proxy}" if dialling else host, error)
        case TimeoutError() | ProxyTimeoutError():
            fault = f"timed out: either it could not reach {host}, or it {wrong_kind}"
        case socket.gaierror():
            fault = f"has a name that DNS cannot find: check {proxy.setting}"
        case ssl.SSLError() | ConnectionResetError() | ConnectionAbortedError() if dialling:
            fault = wrong_kind
        case _ if dialling:
            fault = f"is down or refused the connection: start it, or correct {proxy.setting}"
        case aiohttp.ClientHttpProxyError(status=code) if code not in (400, 404, 405, 501):
            fault = _refusal(proxy, host, f"HTTP {code}")
        case ProxyError(error_code=int(code)):
            fault = _refusal(proxy, host, f"SOCKS5 error {code}")
        case ProxyError() if "authentication" in str(error):  # These have no code.
            fault = _login_fault(proxy)
        case ssl.SSLError():
            fault = f"connected, but TLS failed ({error.reason}): check that it reaches other sites"
        case OSError():  # Many say yes at once, and hang up if they cannot reach the host.
            fault = f"could not reach {host}: check the proxy's own connection"
        case _:
            fault = wrong_kind
    return f"the proxy at {proxy} {fault}"


def _refusal(proxy: Proxy, host: str, answer: str) -> str:
    if answer in ("HTTP 401", "HTTP 407"):
        return _login_fault(proxy)
    if answer in ("HTTP 403", "SOCKS5 error 2"):
        return f"forbids {host} ({answer}): check the proxy's rules"
    return f"could not reach {host} ({answer}): check the proxy's own connection"


def _login_fault(proxy: Proxy) -> str:
    if proxy.has_login:
        return f"refused the user name or password: correct them in {proxy.setting}"
    return f"wants a password: put user:password@ before its host in {proxy.setting}"


def unwrapped(error: BaseException) -> BaseException:
    """The system's own error, out of a library's."""
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return error.certificate_error
        case aiohttp.ClientConnectorError():
            return error.os_error
        case ProxyConnectionError(__cause__=BaseException(__cause__=OSError() as cause)):
            return cause
    return error


def _certificate_fault(place: str, error: ssl.SSLCertVerificationError) -> str:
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
