source: Facebook engineering puzzles
