uuid: e67b547f-2b38-46e9-90e8-b0513673a1c6
source: z-trening
