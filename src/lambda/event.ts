/** What a function URL or API Gateway sends. Only these parts are read, and every version of the event has them. */
export interface HttpEvent {
  headers?: Record<string, string | undefined> | null;
  body?: string | null;
  isBase64Encoded?: boolean;
}

/**
 * What the function sends itself: the request again, so that Slack's signature vouches for the job too, however the
 * function's permissions or its gateway are set up.
 */
export interface JobEvent {
  tastetestJob: HttpEvent;
}

export interface HttpResult {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
}

export interface LambdaContext {
  invokedFunctionArn: string;
  getRemainingTimeInMillis(): number;
}

export type Handler = (event: HttpEvent | JobEvent, context: LambdaContext) => Promise<HttpResult | undefined>;
