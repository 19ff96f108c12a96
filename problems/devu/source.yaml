source: TopCoder
