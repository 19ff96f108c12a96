source: z-trening
