uuid: e52f75eb-aec7-4d13-aad6-bcd0449ca5bc
source: TopCoder
