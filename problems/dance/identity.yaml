uuid: 28c997a0-8104-40cb-a1fe-26e7927ec0d5
source: Facebook engineering puzzles
