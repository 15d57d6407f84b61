/** For all the files of one upload together. The page refuses more before sending it. */
export const MOST_UPLOAD_MB = 100;
