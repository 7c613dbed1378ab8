export const LOST_MEANING = 'Lost means dead, or gone for good: petrified or turned.'
