"""Pictures of cards, numbers and names. Other words stay in the text.

Each is a frozen description, holding only what it draws, with a thread-safe `png()`. All are
720 pixels wide, to be read at 360, and between 4:3 and 2:1, which no chat app crops.
"""
