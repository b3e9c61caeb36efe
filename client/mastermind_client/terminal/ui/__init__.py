"""What a flow and a front end say to each other: scenes and prompts go out, intents come back."""
