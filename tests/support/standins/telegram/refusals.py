"""The ways in which the stand-in says no."""


class Refusal(Exception):
    """An error reply, of a kind that even a correct bot meets."""

    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def as_json(self):
        reply = {"ok": False, "error_code": self.status, "description": self.description}
        return reply | ({"parameters": self.parameters} if self.parameters else {})


class Violation(Refusal):
    """An error reply that only a faulty bot earns."""


class LostReply(Exception):
    """The work is done, but the connection drops before the bot hears of it."""


def bad_request(reason, **parameters):
    return Refusal(400, f"Bad Request: {reason}", **parameters)


def malformed(reason):
    return Violation(400, f"Bad Request: {reason}")


def forbidden(reason):
    return Refusal(403, f"Forbidden: {reason}")


def too_many(seconds, kind=Refusal):
    return kind(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
