"""Commands that may be typed as a bare word, with no slash."""

from bot.game.typed import pieces_of

# None ends, leaves or removes anything, since a stray word must do no harm. `auto` and `pause`
# are switches, so a word such as 继续, which asks for one direction only, is not among them.
_WORDS = {
    "auto": "auto autopilot 托管 託管",
    "counter": "counter 记牌器 記牌器 记牌 記牌",
    "daily": "daily dailydeal 每日一局 每日一鋪 每日一铺 每日",
    "games": "games mygames 我的牌桌 牌局",
    "hand": "hand myhand cards mycards 手牌 我的手牌 我的牌 看牌 睇牌",
    "help": "help howtoplay commands 帮助 幫助 说明 說明 説明 怎么玩 怎麼玩 点玩 點玩"
    " 玩法 命令 指令",
    "hint": "hint hints 提示 贴士 貼士",
    "history": "history 历史 歷史 回放 重温 重溫",
    "language": "language 语言 語言",
    "pause": "pause 暂停 暫停",
    "rules": "rules rule 规则 規則",
    "scores": "scores score 得分 分数 分數 比分 积分 積分",
    "settings": "settings 设置 設置 设定 設定",
    "stats": "statistics 战绩 戰績",
    "table": "table board 牌桌 牌枱 牌台 牌臺 牌檯",
    "top": "leaderboard 排行 排行榜 排名",
    "undo": "undo 悔牌 悔棋",
}
COMMAND_WORDS = {word: name for name, words in _WORDS.items() for word in words.split()}


def command_for(text: str) -> str | None:
    """The command that a whole message names, in any case, width or punctuation.

    >>> command_for("Hint?"), command_for("託管"), command_for("no hint")
    ('hint', 'auto', None)
    """
    return COMMAND_WORDS.get("".join(pieces_of(text.replace("?", "").replace("？", ""))))
