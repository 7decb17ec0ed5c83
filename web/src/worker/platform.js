// Every browser on an iPhone or iPad is Apple's WebKit, and an iPad passes for a Mac. A worker
// cannot tell them apart, so all of that engine is treated alike.
const { userAgent } = navigator;

export const IS_APPLE_WEBKIT = /AppleWebKit/.test(userAgent) && !/Chrom(e|ium)\//.test(userAgent);
