"""The drawing of each step of the plan. What is new in the step is bold, and the rest is pale."""
