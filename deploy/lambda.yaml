AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Answers Slack's /summary with the verdict of a blind test held in Argilla or on a tastetest server.

Parameters:
  SlackSigningSecret:
    Type: String
    NoEcho: true
    MinLength: 1
    Description: From the Slack app's Basic Information page.
  ArgillaApiUrl:
    Type: String
    Default: ""
    Description: Argilla's address. Leave it empty to read from a tastetest server.
  ArgillaApiKey:
    Type: String
    NoEcho: true
    Default: ""
    Description: The key of an owner, or of an admin of the workspaces to be read.
  ArgillaSecret:
    Type: String
    NoEcho: true
    Default: ""
    Description: What "tastetest argilla secret" prints.
  TastetestUrl:
    Type: String
    Default: ""
    Description: A tastetest server's address, when the votes are not in Argilla.
  TastetestViewerToken:
    Type: String
    NoEcho: true
    Default: ""
    Description: The token of each dataset's results link, separated by commas.
  Language:
    Type: String
    Default: ""
    AllowedValues: ["", en, ja]
    Description: The language of the messages. Empty means that of each test.

Resources:
  Summary:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: tastetest-lambda.zip
      Handler: index.handler
      Runtime: nodejs24.x
      Architectures: [arm64]
      # Lambda gives CPU in proportion to memory, and Slack waits only three seconds.
      MemorySize: 1024
      Timeout: 600
      # Slack's signature is the gate.
      FunctionUrlConfig:
        AuthType: NONE
      # A job that ran again would post twice, and its signature goes stale after five minutes.
      EventInvokeConfig:
        MaximumRetryAttempts: 0
        MaximumEventAgeInSeconds: 240
      Environment:
        Variables:
          SLACK_SIGNING_SECRET: !Ref SlackSigningSecret
          ARGILLA_API_URL: !Ref ArgillaApiUrl
          ARGILLA_API_KEY: !Ref ArgillaApiKey
          TASTETEST_ARGILLA_SECRET: !Ref ArgillaSecret
          TASTETEST_URL: !Ref TastetestUrl
          TASTETEST_VIEWER_TOKEN: !Ref TastetestViewerToken
          TASTETEST_SLACK_LANGUAGE: !Ref Language

  # Apart from the function, whose role could not otherwise name it.
  InvokeSelf:
    Type: AWS::IAM::RolePolicy
    Properties:
      RoleName: !Ref SummaryRole
      PolicyName: invoke-self
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: lambda:InvokeFunction
            Resource:
              - !GetAtt Summary.Arn
              - !Sub "${Summary.Arn}:*"

Outputs:
  FunctionUrl:
    Description: The request URL of the /summary command.
    Value: !GetAtt SummaryUrl.FunctionUrl
