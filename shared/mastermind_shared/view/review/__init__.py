"""The review of a game: its page, its plain words, and the decimals behind them."""
