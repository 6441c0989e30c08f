"""The whole contract between the bot and a chat platform.

An `Adapter` turns what people do into `Event`s, and as a `Messenger` it shows `Screen`s. It says
what its platform can do in its `Capabilities`, and reduces every error to a `Failure`.
"""
