"""What the web table shows, as plain data that `adapters/web/page/protocol.js` describes."""
