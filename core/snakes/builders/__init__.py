"""Builders: teams revise at their own pace, and streaks earn ladders and snakes to place."""
