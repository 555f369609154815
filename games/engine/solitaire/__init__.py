"""What the solitaires share: foundations, undo, numbered deals, and the rules of racing."""
