"""A book kept in step with Feishu or Lark: one Base, and one document for each chapter."""
