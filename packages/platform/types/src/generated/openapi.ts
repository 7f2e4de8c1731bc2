// Generated from the OpenAPI document by `npm run generate`. Do not edit.

export interface paths {
    "/api/v2/deployments/{deploymentId}/projects/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List projects
         * @description Lists the deployment's projects, a page at a time. The filter keeps projects by name, status and team assignment.
         */
        post: operations["listProjects"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v2/deployments/{deploymentId}/projects/{projectId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a project
         * @description Reads one project by its id: its name, tags, URL, branches and latest scan.
         */
        get: operations["getProject"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/deployments/{deploymentId}/repos/filtered": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Edit projects in bulk
         * @description Changes the tags or scan settings of every project that the filters select. The edit can fail for some projects and still answer 200, with those failures in `errors`.
         */
        patch: operations["bulkEditProjects"];
        trace?: never;
    };
    "/api/agent/deployments/{deploymentId}/repos/{repoId}/_sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sync a project with its source code host
         * @description Schedules a job that synchronises the project with its source code host. The 202 says that the job was accepted, not that it has run.
         */
        post: operations["syncProject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentSlug}/projects": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List projects with their last scan
         * @description Lists the projects that are not archived, a page at a time, each with the time of its last scan. A project that was never scanned has no `latest_scan_at`.
         */
        get: operations["listScannedProjects"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentSlug}/projects/{projectName}/tags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add tags to a project
         * @description Adds tags to one project and keeps its others. A tag that is new is created. A CI scan replaces a project's tags if the repository's own configuration file lists some.
         */
        put: operations["addProjectTags"];
        post?: never;
        /**
         * Remove tags from a project
         * @description Removes tags from one project. Its other tags stay, and so do these tags on other projects.
         */
        delete: operations["removeProjectTags"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentId}/dependencies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List dependencies
         * @description Lists each dependency with its name, version, ecosystem and place in a lockfile, a page at a time. Archived repositories take a second call, with `includeArchived`. Dependency search must be switched on for the deployment, and only full scans feed it.
         */
        post: operations["listDependencies"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentId}/dependencies/repositories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List repositories with dependencies
         * @description Lists the repositories that contain dependencies, a page at a time. Filter by package and version to find who uses a package, then ask `listLockfiles` where. Archived repositories take a second call, with `includeArchived`.
         */
        post: operations["listDependencyRepositories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sca/deployments/{deploymentId}/{repositoryId}/lockfiles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List a repository's lockfiles
         * @description Lists the lockfiles of one repository that contain dependencies, a page at a time: all of them, or those that the filter keeps. An archived repository needs `includeArchived`.
         */
        post: operations["listLockfiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentSlug}/findings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List findings
         * @description Lists the findings of one type, newest first, a page at a time: issues in code, or vulnerabilities in dependencies. Pages are numbered, so triaging while you iterate shifts them. Collect the ids first.
         */
        get: operations["listFindings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentSlug}/triage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Triage findings
         * @description Marks findings as ignored (a false positive, say, or an acceptable risk), under review, being fixed or reopened, or adds a note to them. Select them by id or by filters. A selection wider than `limit` is done only in part. The same finding on other branches is triaged too.
         */
        post: operations["triageFindings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentId}/sbom/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start an SBOM export
         * @description Starts an export of one repository's software bill of materials. Give the `taskToken` to `getSbomExport`, and wait for it. This operation is rate-limited.
         */
        post: operations["createSbomExport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments/{deploymentId}/sbom/export/{taskToken}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an SBOM export
         * @description Says whether an SBOM export has finished, and gives the link to its file. The link is signed and on another host, so never send it the API token.
         */
        get: operations["getSbomExport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ai/deployments/{deploymentId}/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a memory
         * @description Stores guidance that reduces noise in findings. The response is the stored memory, with its stage.
         */
        post: operations["createMemory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ai/deployments/{deploymentId}/memories/suggested": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List suggested memories
         * @description Lists the memories that the platform suggests, with what led to each suggestion.
         */
        get: operations["listSuggestedMemories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ai/deployments/{deploymentId}/memories/{memoryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a memory
         * @description Deletes one memory by its id. The response is empty.
         */
        delete: operations["deleteMemory"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ai/{deploymentId}/combined_task": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a combined AI task
         * @description Creates a combined AI task from a description of the work and a filter on issues. Some of the work can fail to start and the call still answer 200, with those failures in `failures`.
         */
        post: operations["createCombinedTask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reporting/{deploymentId}/reports/backlog/by-product": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the backlog by product
         * @description Reports the backlog over time, in buckets, with one figure each for code, supply chain and secrets.
         */
        post: operations["getBacklogByProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reporting/{deploymentId}/reports/malware-firewall/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the malware-protection summary
         * @description Reports the totals of package malware-protection scans for a period, beside those of the previous period.
         */
        post: operations["getMalwareProtectionSummary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/deployments/{deploymentId}/scm_comment_product_content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create review comment content
         * @description Stores product content, such as an addendum, for review comments on the source code host.
         */
        post: operations["createReviewCommentContent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/deployments/{deploymentId}/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a user to a deployment
         * @description Adds a user to the deployment and returns the deployment. No request field beyond `deploymentId` is documented. It takes a signed-in user's JWT, not an API token.
         */
        post: operations["addDeploymentUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/survey/submit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Submit a survey response
         * @description Records an answer to a company survey. It is not scoped by a deployment. It takes a signed-in user's JWT, not an API token.
         */
        post: operations["submitSurveyResponse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/deployments/{deploymentId}/ticketing/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List ticketing instances
         * @description Lists the deployment's connections to external ticket trackers, with whether each is configured and still authorized.
         */
        get: operations["listTicketingInstances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/authorized_resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List authorized resources
         * @description Lists the organizations and deployments that are available to the caller. It takes a signed-in user's JWT, not an API token. With an API token, use `listDeployments`.
         */
        get: operations["listAuthorizedResources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/deployments/{deploymentId}/issues/v2/{issueId}/code-snippets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get an issue's code snippets
         * @description Reads the pieces of code that belong to one issue, each with the path of its file.
         */
        get: operations["getIssueCodeSnippets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/scm/deployments/{deploymentId}/scm_apps/public_gha": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the source-code-host app's status
         * @description Tells whether the public source-code-host app is installed for the deployment, and in which namespace. It takes a signed-in user's JWT, not an API token.
         */
        get: operations["getScmAppStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/deployments/{deploymentId}/tags/{repositoryTag}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a deployment tag
         * @description Reads one of the deployment's repository tags by its name.
         */
        get: operations["getDeploymentTag"];
        put?: never;
        post?: never;
        /**
         * Delete a deployment tag
         * @description Deletes one of the deployment's repository tags by its name. The response is empty.
         */
        delete: operations["deleteDeploymentTag"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notifications/in-app/deployments/{deploymentId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List unread notifications
         * @description Lists the caller's unread in-app notifications, a page at a time.
         */
        get: operations["listUnreadNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notification_webhooks/deployments/{deploymentId}/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List notification webhooks
         * @description Lists the deployment's notification webhooks. The response says whether each has a secret, but never gives it. It takes a signed-in user's JWT, not an API token.
         */
        get: operations["listNotificationWebhooks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/deployments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List deployments
         * @description Lists the deployments that the token can reach. It needs no deployment id, so use it to find yours.
         */
        get: operations["listDeployments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description A status to filter projects by. The API also names `PROJECT_STATUS_UNSPECIFIED`, which the filter does not list. What each status means is not documented.
         * @enum {string}
         */
        ProjectStatus: "PROJECT_STATUS_SETUP" | "PROJECT_STATUS_NOT_SETUP" | "PROJECT_STATUS_ARCHIVED";
        /** @description Which projects to list. A field that is left out filters nothing. */
        ProjectsFilter: {
            /** @description `true` keeps projects with at least one non-default team. `false` keeps those with only default teams, or none. */
            assignedToTeams?: boolean;
            /** @description Keeps projects whose name contains any of these substrings. */
            names?: string[];
            /** @description Keeps projects that have any of these statuses. */
            statuses?: components["schemas"]["ProjectStatus"][];
        };
        /** @description The kind of source code host. For a hosted git provider it is `SCM_TYPE_` followed by the provider's name. No list of values is published. */
        ScmType: string;
        /** @description A group of files that is scanned, normally a repository. */
        Project: {
            /** @description The project's id. The supply-chain operations take it as a repository id. */
            id: number;
            /** @description A repository-style name, such as `acme/payments-api`. */
            name: string;
            /**
             * Format: date-time
             * @description When the project was created.
             */
            createTime?: string;
            /** @description The tags on the project. */
            tags?: string[];
            /** @description The id of its most recent scan. */
            latestScanId?: number;
            /** @description The repository's URL. */
            url?: string;
            /** @description The id of its primary branch. It may arrive as a string. */
            primaryBranchId?: number;
            /** @description The id of its default branch. It may arrive as a string. */
            defaultBranchId?: number;
            scmType?: components["schemas"]["ScmType"];
        };
        /** @description What went wrong. Do not rely on this shape: a failure may come with any body, or none. */
        ErrorBody: {
            /** @description A code for programs, such as `DEPLOYMENT_MIGRATED`. */
            code?: string;
            /** @description An explanation for people. */
            message?: string;
        };
        /** @description Which projects a bulk edit changes. The server may read `false` and `0` as "not set", so a filter of only those may select every project. */
        BulkEditFilters: {
            /** @description Text to search projects by. */
            search?: string;
            /** @description Selects by whether the platform can read the code. */
            codeAccess?: boolean;
            /**
             * Format: date-time
             * @description Selects by a last scan since this time.
             */
            lastScanSince?: string;
            /** @description Selects by whether the project is set up. */
            setup?: boolean;
            /** @description Selects by whether the project is archived. */
            archived?: boolean;
            /** @description Selects the projects with these ids. */
            ids?: string[];
            /** @description Selects by whether the project has an SMS set-up. The abbreviation is not documented. */
            hasSmsSetup?: boolean;
            /** @description Selects by whether the project is a repository on a source code host. */
            isScmRepository?: boolean;
            /** @description Inverts `search`. It selects nothing by itself. */
            invertSearch?: boolean;
            /** @description Selects by whether the project comes from local scans. */
            isLocalScanProject?: boolean;
            /** @description Selects by the id of a tag. */
            tagId?: number;
        };
        /** @description A project's managed scan settings. */
        ManagedScans: {
            /** @description Whether managed diff scans are on. */
            diffScan?: boolean;
            /** @description The number of managed scan configurations. */
            numConfigs?: number;
            /** @description Whether managed full scans are on. */
            fullScan?: boolean;
        };
        /** @description A project's AI scan settings. */
        AiScans: {
            /** @description Whether AI full scans are on. */
            fullScan?: boolean;
        };
        /** @description What a bulk edit does to each selected project. */
        BulkEditChange: {
            /** @description Whether to update the tags from `tags`. Without it, `tags` is ignored. */
            updateTags?: boolean;
            /** @description The tags for `updateTags`. Whether they replace or add to a project's tags is not documented, so include those that must stay. */
            tags?: string[];
            managedScans?: components["schemas"]["ManagedScans"];
            aiScans?: components["schemas"]["AiScans"];
        };
        /** @description The kind of failure in a bulk edit. Other values may appear. */
        UpdateErrorCode: "UPDATE_ERROR_CODE_BAD_REQUEST" | (string & {});
        /** @description Projects that a bulk edit could not change, and why. */
        BulkEditFailure: {
            code?: components["schemas"]["UpdateErrorCode"];
            /** @description What went wrong. */
            message?: string;
            /** @description The ids of the projects that it went wrong for. */
            ids?: string[];
        };
        /** @description The scope of access that is authorized on a repository. Other values may appear. */
        RepoScope: "REPO_SCOPE_READ_FINDING" | (string & {});
        /** @description How far a scan has got. Other values may appear. */
        ScanStatus: "SCAN_STATUS_RUNNING" | (string & {});
        /** @description Why an AI scan failed. Other values may appear. */
        AiScanFailureReason: "AI_SCAN_JOB_FAILURE_REASON_GIT_BRANCH_NOT_FOUND" | (string & {});
        /** @description One scan of a repository. */
        Scan: {
            /** @description The scan's id. */
            id?: string;
            /**
             * Format: date-time
             * @description When it started.
             */
            startedAt?: string;
            /**
             * Format: date-time
             * @description When it completed.
             */
            completedAt?: string;
            /** @description Its exit code, as a string. */
            exitCode?: string;
            /** @description Whether it has logs. */
            hasLogs?: boolean;
            status?: components["schemas"]["ScanStatus"];
            /** @description Whether this record stands in for a managed scan. */
            isManagedScanPlaceholder?: boolean;
            aiFailureReason?: components["schemas"]["AiScanFailureReason"];
        };
        /** @description Files that each product ignores. */
        ProductIgnoredFiles: {
            /** @description Ignored by code scans. */
            sast?: string[];
            /** @description Ignored by supply-chain scans. */
            sca?: string[];
            /** @description Ignored by secret scans. */
            secrets?: string[];
        };
        /** @description A git ref of a repository, and the roles that it has. */
        RepositoryRef: {
            /** @description The ref's id. */
            repoRefId?: string;
            /** @description The ref's name. */
            ref?: string;
            /** @description Whether it is the default ref. */
            isDefault?: boolean;
            /** @description Whether it is the primary ref. */
            isPrimary?: boolean;
        };
        /** @description A repository's primary ref. */
        PrimaryRef: {
            /** @description The ref's id. */
            id?: string;
            /** @description The ref's name. */
            ref?: string;
            /** @description Whether it was set as an override. */
            isOverride?: boolean;
        };
        /** @description A git ref, by id and name. */
        NamedRef: {
            /** @description The ref's id. */
            id?: string;
            /** @description The ref's name. */
            ref?: string;
        };
        /** @description A span in a file. Lines and columns are strings. */
        SourceLocation: {
            /** @description The file's path. */
            path?: string;
            /** @description The first line. */
            startLine?: string;
            /** @description The first column. */
            startCol?: string;
            /** @description The last line. */
            endLine?: string;
            /** @description The last column. */
            endCol?: string;
            /** @description A link to the span. */
            url?: string;
            /**
             * Format: date-time
             * @description When it was committed.
             */
            committedAt?: string;
        };
        /** @description Something that a supply-chain scan could not parse. */
        ParserError: {
            location?: components["schemas"]["SourceLocation"];
            /** @description Why parsing failed. */
            reason?: string;
            /** @description The parser that failed. */
            parser?: string;
            /** @description The text that it failed on. */
            text?: string;
        };
        /** @description What the repository's token may do. */
        TokenScopes: {
            /** @description Read metadata. */
            readMetadata?: boolean;
            /** @description Read pull requests. */
            readPullRequest?: boolean;
            /** @description Comment on pull requests. */
            writePullRequestComment?: boolean;
            /** @description Read contents. */
            readContents?: boolean;
            /** @description Read members. */
            readMembers?: boolean;
            /** @description Manage webhooks. */
            manageWebhooks?: boolean;
            /** @description Write contents. */
            writeContents?: boolean;
            /** @description Write pull requests. */
            writePullRequest?: boolean;
        };
        /** @description Where a cloud context came from. Other values may appear. */
        CloudContextSource: "CLOUD_CONTEXT_SOURCE_MANUAL" | (string & {});
        /** @description What is known of the repository in the cloud. */
        CloudContext: {
            /** @description The context's id. */
            id?: string;
            /** @description The id of the cloud-security (CNAPP) installation. */
            cnappInstallationId?: string;
            /** @description That installation's base URL. */
            cnappInstallationBaseUrl?: string;
            source?: components["schemas"]["CloudContextSource"];
            /** @description Whether the repository is deployed. */
            isDeployed?: boolean;
            /** @description Whether it is exposed to the public. */
            publicExposure?: boolean;
            /**
             * Format: date-time
             * @description When the last successful ingestion completed.
             */
            lastSuccessfulIngestionCompletedAt?: string;
        };
        /** @description The full record of a project, as a sync returns it. Its ids are strings, where `Project` has integers. */
        Repository: {
            /** @description The repository's id. */
            id: string;
            /** @description The repository's name. */
            name?: string;
            /** @description The repository's URL. */
            url?: string;
            /** @description The id of its deployment. */
            deploymentId?: string;
            /** @description The id of its first scan. */
            firstScanId?: string;
            /** @description Its default branch. */
            defaultBranch?: string;
            /** @description The id of its link to the source code host. */
            repositoryScmLinkId?: string;
            /** @description The tags on the repository. */
            tags?: string[];
            /** @description Files that scans ignore. */
            ignoredFiles?: string[];
            /** @description Repositories that are linked to this one. */
            linkedRepos?: string[];
            /**
             * Format: date-time
             * @description When it was provisioned.
             */
            provisionedAt?: string;
            /**
             * Format: date-time
             * @description When its latest full supply-chain scan ran.
             */
            latestFullScaScanAt?: string;
            /**
             * Format: date-time
             * @description When it was archived.
             */
            archivedAt?: string;
            /** @description When it was last synchronised with the source code host. The unit is not documented. */
            scmLastSyncedAt?: number;
            /** @description Whether it is archived. */
            isArchived?: boolean;
            /** @description Whether it is disconnected. */
            isDisconnected?: boolean;
            /** @description Whether the platform can read its code. */
            hasCodeAccess?: boolean;
            /** @description Whether it is set up. */
            isSetup?: boolean;
            /** @description Whether it is archived on the source code host. */
            isScmArchived?: boolean;
            /** @description Whether it is archived on the platform. */
            isPlatformArchived?: boolean;
            /** @description The scope of access that is authorized on it. It may arrive as a list of scopes. */
            authorizedScopes?: components["schemas"]["RepoScope"];
            /** @description The provider that hosts it: `PROVIDER_` followed by the provider's name. No list of values is published. */
            provider?: string;
            scmType?: components["schemas"]["ScmType"];
            /** @description Its most recent scan. */
            latestScan?: components["schemas"]["Scan"];
            productIgnoredFiles?: components["schemas"]["ProductIgnoredFiles"];
            managedScans?: components["schemas"]["ManagedScans"];
            aiScans?: components["schemas"]["AiScans"];
            /** @description Its git refs. */
            refs?: components["schemas"]["RepositoryRef"][];
            primaryRef?: components["schemas"]["PrimaryRef"];
            /** @description Its default ref. */
            defaultRef?: components["schemas"]["NamedRef"];
            /** @description The ref that was scanned last. */
            lastScannedRef?: components["schemas"]["NamedRef"];
            /** @description What the latest full supply-chain scan could not parse. */
            latestFullScaScanParserErrors?: {
                /** @description One entry for each parse failure. */
                errors?: components["schemas"]["ParserError"][];
            };
            /** @description Its supply-chain figures. */
            scaInfo?: {
                /** @description Counts of its dependencies. The keys are not documented. */
                dependencyCounts?: {
                    [key: string]: unknown;
                };
            };
            tokenScopes?: components["schemas"]["TokenScopes"];
            cloudContext?: components["schemas"]["CloudContext"];
        };
        /** @description A project, with the time of its last scan. */
        ScannedProject: {
            /** @description The project's id. */
            id: number;
            /** @description The project's name, such as `acme/web`. */
            name: string;
            /** @description The project's tags. */
            tags?: string[];
            /** @description The repository's URL. */
            url?: string;
            /**
             * Format: date-time
             * @description When the project was created.
             */
            created_at?: string;
            /**
             * Format: date-time
             * @description When it was last scanned. Left out if it never was.
             */
            latest_scan_at?: string;
            /** @description Its primary branch. */
            primary_branch?: string;
            /** @description Its default branch on the source code host. */
            default_branch?: string;
        };
        /**
         * @description Where a package comes from.
         * @enum {string}
         */
        Ecosystem: "no_package_manager" | "npm" | "pypi" | "gomod" | "cargo" | "maven" | "gem" | "composer" | "nuget" | "pub" | "swiftpm" | "hex" | "cocoapods" | "mix" | "opam";
        /**
         * @description Whether a project asks for a package itself, or gets it through another.
         * @enum {string}
         */
        Transitivity: "UNKNOWN_TRANSITIVITY" | "TRANSITIVE" | "DIRECT";
        /** @description One package, and the versions of it to look for. */
        PackageFilter: {
            /** @description The package's name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
            name?: string;
            /** @description The lower bound on its version. It may carry an operator, as in `>1.0.0`. */
            versionLowerBound?: string;
            /** @description The upper bound on its version. It may carry an operator, as in `<=2.0.0`. */
            versionUpperBound?: string;
            /** @description One exact version, with no operator or wildcard. For a range, use the bounds. Go's versions are stored without their `v`, and Composer's with it. */
            exactVersion?: string;
            /** @description Whether `name` must be the package's whole name. Otherwise, any name that contains it matches. */
            exactNameMatch?: boolean;
        };
        /** @description Which dependencies to look for. */
        DependencyFilter: {
            /** @description A package name. PyPI and Swift names are stored in lower case, and any other as its lockfile spells it. */
            name?: string;
            /** @description One version of the package. Go's versions are stored without their `v`, and Composer's with it. */
            version?: string;
            /** @description The path of a lockfile. */
            lockfilePath?: string;
            /** @description The repositories to look in, by project id. */
            repositoryId?: number[];
            /** @description The licenses to look for. */
            license?: string[];
            /** @description The ecosystems to look in. */
            ecosystem?: components["schemas"]["Ecosystem"][];
            /** @description Whether to look for direct dependencies, transitive ones, or those of which that is unknown. */
            transitivity?: components["schemas"]["Transitivity"][];
            /** @description `true` selects **only** archived repositories. Left out, it selects only the others. To cover every repository, ask both ways. */
            includeArchived?: boolean;
            /** @description Packages to look for, each with its own versions. How several filters combine, and how many are read, is not documented. */
            packageFilters?: components["schemas"]["PackageFilter"][];
        };
        /** @description One package in one lockfile. */
        Dependency: {
            /** @description The repository's id, which is its project's id. */
            repositoryId: string;
            /** @description The package and its version. */
            package: {
                /** @description The package's name. PyPI and Swift names are stored in lower case. */
                name?: string;
                /** @description The version in use. Go's versions are stored without their `v`, and Composer's with it. */
                versionSpecifier?: string;
            };
            /** @description Where the package comes from. */
            ecosystem?: components["schemas"]["Ecosystem"] | string;
            /** @description Whether the project asks for the package itself, or gets it through another. */
            transitivity?: components["schemas"]["Transitivity"] | string;
            /** @description The package's licenses. */
            licenses?: string[];
            /** @description The URL that the package was resolved to. */
            resolvedUrl?: string;
            /** @description Its place in the lockfile. */
            definedAt?: components["schemas"]["SourceLocation"];
            /** @description Its place in the manifest. */
            manifestDefinition?: components["schemas"]["SourceLocation"];
        };
        /** @description A repository that contains dependencies. */
        RepositorySummary: {
            /** @description The repository's id, which `listLockfiles` takes as `repositoryId`. */
            id: number;
            /** @description The repository's name. */
            name: string;
            /** @description The number of dependencies. */
            numDependencies?: number;
            /** @description Whether it has a dependency path scan. */
            hasDependencyPathScan?: boolean;
        };
        /** @description A lockfile that contains dependencies. */
        LockfileSummary: {
            /** @description The lockfile's path. */
            lockfilePath: string;
            /** @description The number of dependencies. */
            numDependencies?: number;
        };
        /**
         * @description Where a finding stands.
         * @enum {string}
         */
        FindingStatus: "open" | "fixed" | "ignored" | "reviewing" | "fixing" | "provisionally_ignored";
        /**
         * @description How serious a finding is.
         * @enum {string}
         */
        FindingSeverity: "low" | "medium" | "high" | "critical";
        /**
         * @description How likely a rule's findings are to be real.
         * @enum {string}
         */
        FindingConfidence: "low" | "medium" | "high";
        /** @description One issue on one branch. The fields from `vulnerability_identifier` on are those of an `sca` finding. */
        Finding: {
            /** @description The finding's id, which `triageFindings` takes in `issue_ids`. */
            id: number;
            /** @description An id that is worked out from the match. */
            match_based_id?: string;
            /** @description The branch that it is on. */
            ref?: string;
            /** @description The repository that it is in. */
            repository?: {
                /** @description The repository's name. */
                name?: string;
                /** @description The repository's URL. */
                url?: string;
            };
            /** @description How serious it is. */
            severity?: components["schemas"]["FindingSeverity"] | string;
            /** @description How likely it is to be real. */
            confidence?: components["schemas"]["FindingConfidence"] | string;
            /** @description Where it stands. */
            status?: components["schemas"]["FindingStatus"] | string;
            /** @description Its categories. */
            categories?: string[];
            /**
             * Format: date-time
             * @description When it was first found.
             */
            created_at?: string;
            /**
             * Format: date-time
             * @description Since when it has been relevant. The `since` filter looks at this.
             */
            relevant_since?: string;
            /** @description Its state in triage. */
            triage_state?: string;
            /** @description Why it was given that state. */
            triage_reason?: string;
            /** @description The note that was left in triage. */
            triage_comment?: string;
            /**
             * Format: date-time
             * @description When it was triaged.
             */
            triaged_at?: string;
            /** @description A link to its line. */
            line_of_code_url?: string;
            /** @description Where it is in the code. */
            location?: {
                /** @description The file's path. */
                file_path?: string;
                /** @description The first line. */
                line?: number;
                /** @description The first column. */
                column?: number;
                /** @description The last line. */
                end_line?: number;
                /** @description The last column. */
                end_column?: number;
            } | null;
            /** @description The rule that found it. */
            rule?: {
                /** @description The rule's name. */
                name?: string;
                /** @description What the rule says of its findings. */
                message?: string;
                /** @description The rule's category. */
                category?: string;
                /** @description The rule's confidence. */
                confidence?: string;
                /** @description The weaknesses that it stands for, from CWE. */
                cwe_names?: string[];
                /** @description The risks that it stands for, from OWASP. */
                owasp_names?: string[];
            };
            /** @description The advisory's id, such as a CVE's. */
            vulnerability_identifier?: string;
            /** @description Whether the dependency is malicious. */
            is_malicious?: boolean;
            /** @description Whether the vulnerable code is reached, in words, such as `always reachable`. */
            reachability?: string;
            /** @description How likely the vulnerability is to be exploited, by EPSS. */
            epss_score?: {
                /** @description The score. */
                score?: number;
                /** @description The score's percentile. */
                percentile?: number;
            };
            /** @description The dependency that it is in. */
            found_dependency?: {
                /** @description The package's name. */
                package?: string;
                /** @description The version in use. */
                version?: string;
                /** @description Where the package comes from. */
                ecosystem?: string;
                /** @description Whether it is direct or transitive. */
                transitivity?: string;
                /** @description A link to its line in the lockfile. */
                lockfile_line_url?: string;
            };
            /** @description The upgrades that fix it. */
            fix_recommendations?: {
                /** @description The package's name. */
                package?: string;
                /** @description The version to move to. */
                version?: string;
            }[];
        };
        /** @description One source of a suggested memory. */
        SuggestionSource: {
            /** @description The source's note. */
            note?: string;
            /** @description Who created the source. */
            createdBy?: string;
            /** @description The id of a sample issue. */
            sampleIssueId?: string;
            /** @description A link to the pull request comment. */
            prCommentUrl?: string;
            /** @description The id of the review comment. */
            reviewCommentId?: string;
            /**
             * Format: date-time
             * @description When the source was created.
             */
            createdAt?: string;
        };
        /** @description A pre-analysis of how the memory changes verdicts. The counts are strings. */
        PreanalysisCounts: {
            /** @description How many become true positives. */
            newlyTruePositive?: string;
            /** @description How many become false positives. */
            newlyFalsePositive?: string;
            /** @description How many stay true positives. */
            remainsTruePositive?: string;
            /** @description How many stay false positives. */
            remainsFalsePositive?: string;
        };
        /** @description A memory as a request gives it: guidance that reduces noise in findings. */
        MemoryDraft: {
            /** @description The memory's id. */
            id?: string;
            /** @description The guidance itself. */
            content?: string;
            /** @description The id of the rule that it is about. */
            ruleId?: string;
            /** @description The name of that rule. */
            ruleName?: string;
            /** @description The id of the repository that it is about. */
            repositoryId?: string;
            /** @description The name of that repository. */
            repositoryName?: string;
            /** @description Who created it. */
            createdBy?: string;
            /** @description The class of vulnerability that it is about. */
            vulnerabilityClass?: string;
            /**
             * Format: date-time
             * @description When it was created.
             */
            createdAt?: string;
            /** @description Context that goes with the guidance. */
            context?: string[];
            /** @description The path prefixes that it is about. */
            pathPrefixes?: string[];
            /** @description The id of the project tag that it is about. */
            projectTagId?: number;
            /** @description What led to the memory being suggested. */
            suggestionSources?: {
                /** @description One entry for each source. */
                sources?: components["schemas"]["SuggestionSource"][];
            };
            preanalysisCounts?: components["schemas"]["PreanalysisCounts"];
        };
        /** @description The stage that a memory is in. Only responses have it. Other values may appear. */
        MemoryStage: "AI_MEMORY_STAGE_LIVE" | (string & {});
        /** @description Stored guidance that reduces noise in findings. */
        Memory: components["schemas"]["MemoryDraft"] & {
            /** @description The memory's id, which `deleteMemory` takes as `memoryId`. */
            id: string;
            stage?: components["schemas"]["MemoryStage"];
        };
        /** @description The AI work to do. */
        CombinedTask: {
            /** @description The deployment's id, as in the path. */
            deploymentId?: string;
            /** @description The ids of the issues to work on. */
            issueIds?: string[];
            /** @description Whether to generate results again. */
            regenerate?: boolean;
            /** @description A memory for the task. */
            memory?: components["schemas"]["MemoryDraft"];
        };
        /** @description Which issues a combined task covers. */
        CombinedTaskFilter: {
            /** @description Selects by id. */
            ids?: string[];
            /** @description Selects by repository name. */
            repositoryNames?: string[];
            /** @description Selects by repository id. */
            repositoryIds?: string[];
            /** @description Selects by repository tag. */
            repositoryTags?: string[];
            /** @description Selects by git ref. */
            refs?: string[];
            /** @description Selects by the id of a repository's ref. */
            repositoryRefIds?: string[];
            /** @description Selects by AI sensitivity. */
            aiSensitivities?: string[];
            /** @description Selects by team name. */
            teamNames?: string[];
            /** @description Selects by policy slug. */
            policySlugs?: string[];
            /** @description Selects by rule. */
            rules?: string[];
            /** @description Selects by rule id. */
            ruleIds?: string[];
            /** @description Selects by ruleset. */
            rulesets?: string[];
            /** @description Selects by category. */
            categories?: string[];
            /** @description Selects by dependency. */
            dependencies?: string[];
            /** @description Selects by CVE. */
            cves?: string[];
            /** @description Selects by the id of an issue's parent. */
            issueParentIds?: string[];
            /** @description Selects by type of secret. */
            secretTypes?: string[];
            /** @description Selects by advisory id. */
            advisoryIds?: string[];
            /** @description Selects by file path. */
            filePaths?: string[];
            /**
             * Format: date-time
             * @description The start of the period to select.
             */
            since?: string;
            /**
             * Format: date-time
             * @description The end of the period to select.
             */
            until?: string;
            /** @description Whether to leave out historical issues. */
            excludeHistorical?: boolean;
            /** @description Selects by whether an issue is on the primary branch. */
            onPrimaryBranch?: boolean;
            /** @description Whether to include issues that have a ticket. */
            includeTicketed?: boolean;
            /** @description Whether to include issues for which a memory was rendered. */
            includeAiMemoryRendered?: boolean;
            /** @description `true` selects **only** the issues of archived repositories. Left out, it selects only the others. */
            includeArchived?: boolean;
            /** @description Selects by whether an autofix pull request is in flight. */
            hasInFlightAutofixPr?: boolean;
            /** @description Selects by a memory that will flip the verdict. The value's form is not documented. */
            aiMemoryWillFlipVerdict?: string;
            /** @description Selects by a memory that was referenced. The value's form is not documented. */
            aiMemoryReferenced?: string;
            /** @description Selects by a memory that was rendered. The value's form is not documented. */
            aiMemoryRendered?: string;
            /** @description Selects by the id of a memory that is in scope. */
            memoryIdInScope?: string;
        };
        /** @description A span of time. */
        TimePeriod: {
            /**
             * Format: date-time
             * @description Its start.
             */
            since?: string;
            /**
             * Format: date-time
             * @description Its end.
             */
            until?: string;
        };
        /** @description What a report covers. */
        ReportFilters: {
            /** @description The period to report on. */
            timePeriod?: components["schemas"]["TimePeriod"];
            /** @description The projects to cover. */
            projects?: string[];
            /** @description The tags to cover. */
            tags?: string[];
            /** @description The teams to cover. */
            teams?: string[];
            /** @description The rules to cover, by id. */
            ruleIds?: string[];
            /** @description The categories of finding to cover. */
            findingCategories?: string[];
            /** @description The projects to cover, by id. */
            projectIds?: string[];
        };
        /** @description The backlog in one span of time, by product. */
        BacklogBucket: {
            /** @description The span that the bucket covers. */
            timePeriod: components["schemas"]["TimePeriod"];
            /** @description The code backlog. */
            code?: number;
            /** @description The supply-chain backlog. */
            sca?: number;
            /** @description The secrets backlog. */
            secrets?: number;
        };
        /** @description What the malware-protection summary covers. Of the report filters it uses only the period. */
        MalwareSummaryFilters: {
            /** @description The period to report on. */
            timePeriod?: components["schemas"]["TimePeriod"];
        };
        /** @description Package malware-protection totals for one period. */
        PeriodSummary: {
            /** @description The number of scans. */
            totalScans?: number;
            /** @description The number of blocking scans. */
            totalBlockingScans?: number;
            /** @description The number of users who scanned. */
            totalScanningUsers?: number;
        };
        /** @description The kind of review comment content. Other values may appear. */
        ReviewCommentContentType: "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM" | (string & {});
        /** @description Product content for review comments, as a request gives it. */
        ReviewCommentContentDraft: {
            /** @description The content's id. */
            id?: string;
            contentType?: components["schemas"]["ReviewCommentContentType"];
            /** @description The text. */
            content?: string;
            /** @description Settings for the product. Its fields in a request are not documented. */
            productContent?: {
                [key: string]: unknown;
            };
        };
        /** @description A product of the platform. Other values may appear. */
        ProductType: "PRODUCT_SAST" | (string & {});
        /** @description Stored product content for review comments. */
        ReviewCommentContent: components["schemas"]["ReviewCommentContentDraft"] & {
            /** @description The content's id. */
            id: string;
            /** @description The product that the content is for. */
            productContent?: {
                productType?: components["schemas"]["ProductType"];
            };
        };
        /** @description A feature flag and its expiry. */
        FeatureFlag: {
            /** @description The flag's name. */
            name?: string;
            /**
             * Format: date-time
             * @description When the flag expires.
             */
            expiresAt?: string;
        };
        /** @description A user's role in an organization. Other values may appear. */
        OrgRole: "ORG_ROLE_ADMIN" | (string & {});
        /** @description What is turned on for a deployment. */
        DeploymentFeatures: {
            /** @description The feature flags that are set. */
            featureFlags?: components["schemas"]["FeatureFlag"][];
            /** @description Whether autofix is available. */
            hasAutofix?: boolean;
            /** @description Whether the deep platform feature is available. */
            hasDeepPlatform?: boolean;
            /** @description Whether findings can be triaged by comment. */
            hasTriageViaComment?: boolean;
            /** @description Whether dependencies can be queried. */
            hasDependencyQuery?: boolean;
            /** @description The role that users get by default. */
            defaultUserRole?: components["schemas"]["OrgRole"];
            /** @description The platform version that the editor uses. */
            editorPlatformVersion?: string;
            /** @description Whether the `noplatform` feature is turned off. */
            noplatformDisabled?: boolean;
        };
        /** @description The root object of an organization. Nearly every path is scoped by its id. */
        Deployment: {
            /** @description The deployment's id. */
            id: string;
            /** @description The deployment's name. */
            name?: string;
            /** @description The name shown to people. */
            displayName?: string;
            /** @description The short form of the name. */
            slug?: string;
            /** @description The kind of source that the deployment comes from. */
            sourceType?: string;
            /** @description The id of the organization that it belongs to. */
            organizationId?: string;
            features?: components["schemas"]["DeploymentFeatures"];
        };
        /** @description A recorded answer to a company survey. */
        SurveyResponse: {
            /** @description The survey that was answered. */
            surveyName?: string;
            /** @description The answers, in whatever form the survey uses. */
            data?: {
                [key: string]: unknown;
            };
            /** @description The response's id. */
            id: number;
            /** @description The id of the user who answered. */
            userId?: number;
            /** @description When the answers were submitted. The format is not documented. */
            submittedAt?: string;
        };
        /** @description A connection to an external ticket tracker. */
        TicketingInstance: {
            /** @description The instance's id. */
            id: number;
            /** @description Whether it is configured. */
            isConfigured?: boolean;
            /** @description Whether its authorization was revoked. */
            isAuthRevoked?: boolean;
            /** @description The kind of tracker. */
            instanceType?: string;
            /** @description The tracker's subdomain. */
            subdomain?: string;
            /** @description The id of the project that tickets go to. */
            projectId?: string;
            /** @description The id of the issue type for tickets. */
            issueTypeId?: string;
            /** @description The id of the issue type for subtasks. */
            subtaskIssueTypeId?: string;
            /** @description Ticket fields. The keys are not documented. */
            fields?: {
                [key: string]: unknown;
            };
            /** @description Whether automation is on, by kind of finding. */
            automationStates?: {
                /** @description For code findings. */
                sast?: boolean;
                /** @description For supply-chain findings. */
                sca?: boolean;
                /** @description For secrets. */
                secrets?: boolean;
                /** @description For malicious dependencies. */
                scaMaliciousDeps?: boolean;
                /** @description For AI code findings. */
                aiSast?: boolean;
            };
            /** @description The transition for fixed findings. */
            fixedTransitionState?: {
                /** @description The transition's id in the tracker. */
                trackerTransitionId?: string;
                /** @description The matching state on the platform. */
                platformAggregateState?: string;
            };
        };
        /** @description The kind of source that an authorized resource comes from. Other values may appear. */
        AuthorizedSourceType: "simple" | (string & {});
        /** @description An organization or deployment that is available to the caller. */
        AuthorizedResource: {
            /** @description The resource's id at its source. */
            sourceId?: number;
            /** @description The resource's name. */
            name?: string;
            sourceType?: components["schemas"]["AuthorizedSourceType"];
            /** @description The id of its deployment, which other operations take as `deploymentId`. */
            deploymentId?: number;
            /** @description Its name on the source code host. */
            scmName?: string;
        };
        /** @description A piece of code that belongs to an issue. */
        CodeSnippet: {
            /** @description The path of its file. */
            path: string;
            /** @description The code. */
            content?: string;
        };
        /** @description Whether the public source-code-host app is installed for a deployment. */
        ScmAppStatus: {
            /** @description The deployment's id. */
            deploymentId: string;
            /** @description The namespace on the source code host. */
            namespace?: string;
            /** @description Whether the app is installed. */
            installed?: boolean;
        };
        /** @description A tag for a deployment's repositories. Its field names are snake_case, unlike the rest of the API. */
        DeploymentTag: {
            /** @description The id of the deployment that has the tag. */
            deployment_id?: number;
            /** @description The tag itself. */
            repository_tag: string;
        };
        /** @description How serious a notification is. Other values may appear. */
        NotificationSeverity: "SEVERITY_INFO" | (string & {});
        /** @description The state that a notification is in. Other values may appear. */
        NotificationStatus: "STATUS_DELIVERED" | (string & {});
        /** @description A notification shown in the web app. */
        InAppNotification: {
            /** @description The notification's id. */
            id: string;
            /** @description Its heading. */
            title?: string;
            /** @description Its text. */
            description?: string;
            /** @description When it was created. The format is not documented. */
            createdAt?: string;
            /** @description Where it leads. */
            link?: string;
            /** @description The link's label. */
            linkText?: string;
            severity?: components["schemas"]["NotificationSeverity"];
            status?: components["schemas"]["NotificationStatus"];
            /** @description Whether it is for admins only. */
            adminOnly?: boolean;
            /** @description Whether `link` leads outside the app. */
            isExternalLink?: boolean;
        };
        /** @description A registered notification webhook. Its secret is never returned. */
        NotificationWebhook: {
            /** @description The webhook's id. */
            id: string;
            /** @description Its name. */
            name?: string;
            /** @description The URL that it calls. */
            url?: string;
            /** @description Whether it has a secret. */
            hasSecret?: boolean;
            /** @description Whether its calls go through the network broker. */
            useNetworkBroker?: boolean;
        };
        /** @description A deployment that a token can reach. */
        DeploymentSummary: {
            /** @description The deployment's id, which other operations take as `deploymentId`. */
            id: number;
            /** @description The short form of the name. */
            slug?: string;
            /** @description The deployment's name. */
            name?: string;
        };
    };
    responses: {
        /** @description The request is not valid. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "BAD_REQUEST",
                 *       "message": "pageSize must be at most 3000"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The token is missing or not valid. */
        Unauthorized: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "UNAUTHORIZED",
                 *       "message": "The token is not valid"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The token may not do this. It needs the Web API permission and no limited scopes. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "FORBIDDEN",
                 *       "message": "The token lacks the Web API permission"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The deployment or record does not exist, or the token cannot see it. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "NOT_FOUND",
                 *       "message": "No such deployment"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description The request's body is too large. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "PAYLOAD_TOO_LARGE",
                 *       "message": "The body is too large"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description Too many requests. Wait, then try again. */
        RateLimited: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "code": "RATE_LIMITED",
                 *       "message": "Too many requests"
                 *     }
                 */
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
    };
    parameters: {
        /**
         * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
         * @example 1
         */
        deploymentId: string;
        /**
         * @description The project's id, from `listProjects`.
         * @example 42
         */
        projectId: string;
        /**
         * @description The id of the project to synchronise.
         * @example 42
         */
        repoId: string;
        /**
         * @description The deployment's slug, which `listDeployments` gives.
         * @example acme
         */
        deploymentSlug: string;
        /** @description The page's number. The first is 0. */
        page: number;
        /**
         * @description The project's name, which is a path such as `acme/web`.
         * @example acme/payments-api
         */
        projectName: string;
        /**
         * @description The repository's id, which is its project's id.
         * @example 42
         */
        repositoryId: string;
        /**
         * @description The memory's id.
         * @example 301
         */
        memoryId: string;
        /**
         * @description The issue's id.
         * @example 1001
         */
        issueId: string;
        /**
         * @description The tag, as it appears in a project's `tags`.
         * @example team:payments
         */
        repositoryTag: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listProjects: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "pageSize": 100,
                 *       "filter": {
                 *         "names": [
                 *           "payments"
                 *         ],
                 *         "statuses": [
                 *           "PROJECT_STATUS_SETUP"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": {
                    /**
                     * @description How many projects a page holds at most.
                     * @default 100
                     */
                    pageSize?: number;
                    /**
                     * @description The `pageToken` of the previous response. Empty asks for the first page.
                     * @default
                     */
                    pageToken?: string;
                    filter?: components["schemas"]["ProjectsFilter"];
                };
            };
        };
        responses: {
            /** @description One page of projects. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projects": [
                     *         {
                     *           "id": 42,
                     *           "name": "acme/payments-api",
                     *           "createTime": "2025-03-14T09:26:53Z",
                     *           "tags": [
                     *             "team:payments",
                     *             "tier-1"
                     *           ],
                     *           "latestScanId": 90817,
                     *           "url": "https://git.example.com/acme/payments-api",
                     *           "primaryBranchId": 7301,
                     *           "defaultBranchId": 7301,
                     *           "scmType": "SCM_TYPE_GITHUB"
                     *         },
                     *         {
                     *           "id": 43,
                     *           "name": "acme/payments-web",
                     *           "createTime": "2025-04-02T14:05:11Z",
                     *           "tags": [
                     *             "team:payments"
                     *           ],
                     *           "latestScanId": 90822,
                     *           "url": "https://git.example.com/acme/payments-web",
                     *           "primaryBranchId": 7342,
                     *           "defaultBranchId": 7342,
                     *           "scmType": "SCM_TYPE_GITHUB"
                     *         }
                     *       ],
                     *       "pageToken": ""
                     *     }
                     */
                    "application/json": {
                        /** @description The projects on this page. */
                        projects: components["schemas"]["Project"][];
                        /** @description An opaque cursor. Pass it back for the next page. */
                        pageToken?: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    getProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The project's id, from `listProjects`.
                 * @example 42
                 */
                projectId: components["parameters"]["projectId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "project": {
                     *         "id": 42,
                     *         "name": "acme/payments-api",
                     *         "createTime": "2025-03-14T09:26:53Z",
                     *         "tags": [
                     *           "team:payments",
                     *           "tier-1"
                     *         ],
                     *         "latestScanId": 90817,
                     *         "url": "https://git.example.com/acme/payments-api",
                     *         "primaryBranchId": 7301,
                     *         "defaultBranchId": 7301,
                     *         "scmType": "SCM_TYPE_GITHUB"
                     *       }
                     *     }
                     */
                    "application/json": {
                        project: components["schemas"]["Project"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    bulkEditProjects: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "filters": {
                 *         "ids": [
                 *           "42",
                 *           "43"
                 *         ]
                 *       },
                 *       "change": {
                 *         "updateTags": true,
                 *         "tags": [
                 *           "team:payments",
                 *           "pci"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    filters?: components["schemas"]["BulkEditFilters"];
                    /** @description Projects to leave alone even when the filters select them. */
                    excludeIds?: string[];
                    change: components["schemas"]["BulkEditChange"];
                };
            };
        };
        responses: {
            /** @description Which projects changed, and which did not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "updatedRepoIds": [
                     *         "42",
                     *         "43"
                     *       ],
                     *       "errors": []
                     *     }
                     */
                    "application/json": {
                        /** @description The ids of the projects that changed. */
                        updatedRepoIds: string[];
                        /** @description The failures, each with the projects that it affected. */
                        errors: components["schemas"]["BulkEditFailure"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    syncProject: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The id of the project to synchronise.
                 * @example 42
                 */
                repoId: components["parameters"]["repoId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "repoId": "42"
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    /** @description The project's id, as in the path. */
                    repoId?: string;
                };
            };
        };
        responses: {
            /** @description The sync job was accepted. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "repo": {
                     *         "id": "42",
                     *         "name": "acme/payments-api",
                     *         "url": "https://git.example.com/acme/payments-api",
                     *         "deploymentId": "1",
                     *         "firstScanId": "51240",
                     *         "defaultBranch": "main",
                     *         "repositoryScmLinkId": "880",
                     *         "tags": [
                     *           "team:payments",
                     *           "tier-1"
                     *         ],
                     *         "ignoredFiles": [
                     *           "vendor/"
                     *         ],
                     *         "linkedRepos": [],
                     *         "provisionedAt": "2025-03-14T09:26:53Z",
                     *         "latestFullScaScanAt": "2026-01-12T02:10:44Z",
                     *         "scmLastSyncedAt": 1768183844,
                     *         "isArchived": false,
                     *         "isDisconnected": false,
                     *         "hasCodeAccess": true,
                     *         "isSetup": true,
                     *         "isScmArchived": false,
                     *         "isPlatformArchived": false,
                     *         "authorizedScopes": "REPO_SCOPE_READ_FINDING",
                     *         "provider": "PROVIDER_GITHUB",
                     *         "scmType": "SCM_TYPE_GITHUB",
                     *         "latestScan": {
                     *           "id": "90817",
                     *           "startedAt": "2026-01-13T02:00:03Z",
                     *           "hasLogs": true,
                     *           "status": "SCAN_STATUS_RUNNING",
                     *           "isManagedScanPlaceholder": false
                     *         },
                     *         "productIgnoredFiles": {
                     *           "sast": [
                     *             "test/"
                     *           ],
                     *           "sca": [],
                     *           "secrets": [
                     *             "fixtures/"
                     *           ]
                     *         },
                     *         "managedScans": {
                     *           "diffScan": true,
                     *           "numConfigs": 1,
                     *           "fullScan": true
                     *         },
                     *         "aiScans": {
                     *           "fullScan": false
                     *         },
                     *         "refs": [
                     *           {
                     *             "repoRefId": "7301",
                     *             "ref": "refs/heads/main",
                     *             "isDefault": true,
                     *             "isPrimary": true
                     *           }
                     *         ],
                     *         "primaryRef": {
                     *           "id": "7301",
                     *           "ref": "refs/heads/main",
                     *           "isOverride": false
                     *         },
                     *         "defaultRef": {
                     *           "id": "7301",
                     *           "ref": "refs/heads/main"
                     *         },
                     *         "lastScannedRef": {
                     *           "id": "7301",
                     *           "ref": "refs/heads/main"
                     *         },
                     *         "latestFullScaScanParserErrors": {
                     *           "errors": [
                     *             {
                     *               "location": {
                     *                 "path": "tools/requirements.txt",
                     *                 "startLine": "12",
                     *                 "startCol": "1",
                     *                 "endLine": "12",
                     *                 "endCol": "11"
                     *               },
                     *               "reason": "expected a version",
                     *               "parser": "requirements",
                     *               "text": "requests=="
                     *             }
                     *           ]
                     *         },
                     *         "scaInfo": {
                     *           "dependencyCounts": {
                     *             "npm": 412
                     *           }
                     *         },
                     *         "tokenScopes": {
                     *           "readMetadata": true,
                     *           "readPullRequest": true,
                     *           "writePullRequestComment": true,
                     *           "readContents": true,
                     *           "readMembers": false,
                     *           "manageWebhooks": false,
                     *           "writeContents": false,
                     *           "writePullRequest": false
                     *         },
                     *         "cloudContext": {
                     *           "id": "17",
                     *           "source": "CLOUD_CONTEXT_SOURCE_MANUAL",
                     *           "isDeployed": true,
                     *           "publicExposure": true
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": {
                        repo: components["schemas"]["Repository"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listScannedProjects: {
        parameters: {
            query?: {
                /** @description The page's number. The first is 0. */
                page?: components["parameters"]["page"];
                /** @description How many projects a page holds at most. */
                page_size?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The deployment's slug, which `listDeployments` gives.
                 * @example acme
                 */
                deploymentSlug: components["parameters"]["deploymentSlug"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of projects. There is no total. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "projects": [
                     *         {
                     *           "id": 42,
                     *           "name": "acme/payments-api",
                     *           "tags": [
                     *             "team:payments",
                     *             "tier-1"
                     *           ],
                     *           "url": "https://git.example.com/acme/payments-api",
                     *           "created_at": "2025-03-14T09:26:53Z",
                     *           "latest_scan_at": "2026-01-14T00:00:00Z",
                     *           "primary_branch": "refs/heads/main",
                     *           "default_branch": "refs/heads/main"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The projects on this page. */
                        projects: components["schemas"]["ScannedProject"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    addProjectTags: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's slug, which `listDeployments` gives.
                 * @example acme
                 */
                deploymentSlug: components["parameters"]["deploymentSlug"];
                /**
                 * @description The project's name, which is a path such as `acme/web`.
                 * @example acme/payments-api
                 */
                projectName: components["parameters"]["projectName"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "tags": [
                 *         "pci"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @description The tags to add. */
                    tags: string[];
                };
            };
        };
        responses: {
            /** @description The project, with the tags that it now has. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "project": {
                     *         "id": 42,
                     *         "name": "acme/payments-api",
                     *         "tags": [
                     *           "team:payments",
                     *           "tier-1",
                     *           "pci"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        project: components["schemas"]["ScannedProject"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    removeProjectTags: {
        parameters: {
            query: {
                /**
                 * @description The tags to remove, at least one.
                 * @example [
                 *       "tier-1"
                 *     ]
                 */
                tags: string[];
            };
            header?: never;
            path: {
                /**
                 * @description The deployment's slug, which `listDeployments` gives.
                 * @example acme
                 */
                deploymentSlug: components["parameters"]["deploymentSlug"];
                /**
                 * @description The project's name, which is a path such as `acme/web`.
                 * @example acme/payments-api
                 */
                projectName: components["parameters"]["projectName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The project, with the tags that it now has. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "project": {
                     *         "id": 42,
                     *         "name": "acme/payments-api",
                     *         "tags": [
                     *           "team:payments"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": {
                        project: components["schemas"]["ScannedProject"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    listDependencies: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "dependencyFilter": {
                 *         "packageFilters": [
                 *           {
                 *             "name": "lodash",
                 *             "exactNameMatch": true
                 *           }
                 *         ],
                 *         "ecosystem": [
                 *           "npm"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    dependencyFilter?: components["schemas"]["DependencyFilter"];
                    /** @description The `cursor` of the previous response. Leave it out for the first page. */
                    cursor?: string;
                    /**
                     * @description How many dependencies a page holds at most.
                     * @default 1000
                     */
                    pageSize?: number;
                };
            };
        };
        responses: {
            /** @description One page of dependencies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "dependencies": [
                     *         {
                     *           "repositoryId": "42",
                     *           "package": {
                     *             "name": "lodash",
                     *             "versionSpecifier": "4.17.21"
                     *           },
                     *           "ecosystem": "npm",
                     *           "transitivity": "DIRECT",
                     *           "licenses": [
                     *             "MIT"
                     *           ],
                     *           "definedAt": {
                     *             "path": "package-lock.json",
                     *             "startLine": "15",
                     *             "url": "https://git.example.com/acme/payments-api/blob/main/package-lock.json#L15"
                     *           }
                     *         }
                     *       ],
                     *       "hasMore": false,
                     *       "cursor": ""
                     *     }
                     */
                    "application/json": {
                        /** @description The dependencies on this page. */
                        dependencies: components["schemas"]["Dependency"][];
                        /** @description Whether another page follows. */
                        hasMore?: boolean;
                        /** @description An opaque cursor. Pass it back for the next page. */
                        cursor?: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listDependencyRepositories: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "dependencyFilter": {
                 *         "packageFilters": [
                 *           {
                 *             "name": "lodash",
                 *             "exactNameMatch": true
                 *           }
                 *         ]
                 *       },
                 *       "pageSize": 100
                 *     }
                 */
                "application/json": {
                    /** @description The `cursor` of the previous response. Leave it out for the first page. */
                    cursor?: number;
                    dependencyFilter?: components["schemas"]["DependencyFilter"];
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    /**
                     * @description How many repositories a page holds at most.
                     * @default 5
                     */
                    pageSize?: number;
                };
            };
        };
        responses: {
            /** @description One page of repositories. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "cursor": 42,
                     *       "hasMore": false,
                     *       "repositorySummaries": [
                     *         {
                     *           "id": 42,
                     *           "name": "acme/payments-api",
                     *           "numDependencies": 2,
                     *           "hasDependencyPathScan": true
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description Pass it back for the next page. */
                        cursor?: number;
                        /** @description Whether another page follows. */
                        hasMore?: boolean;
                        /** @description The repositories on this page. */
                        repositorySummaries: components["schemas"]["RepositorySummary"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listLockfiles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The repository's id, which is its project's id.
                 * @example 42
                 */
                repositoryId: components["parameters"]["repositoryId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "repositoryId": "42",
                 *       "dependencyFilter": {
                 *         "packageFilters": [
                 *           {
                 *             "name": "lodash",
                 *             "exactNameMatch": true
                 *           }
                 *         ]
                 *       },
                 *       "pageSize": 100
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    /** @description The repository's id, as in the path. */
                    repositoryId?: string;
                    dependencyFilter?: components["schemas"]["DependencyFilter"];
                    /** @description The `cursor` of the previous response. Leave it out for the first page. */
                    cursor?: string;
                    /**
                     * @description How many lockfiles a page holds at most.
                     * @default 5
                     */
                    pageSize?: number;
                };
            };
        };
        responses: {
            /** @description One page of lockfiles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "lockfileSummaries": [
                     *         {
                     *           "lockfilePath": "package-lock.json",
                     *           "numDependencies": 1
                     *         },
                     *         {
                     *           "lockfilePath": "admin/yarn.lock",
                     *           "numDependencies": 1
                     *         }
                     *       ],
                     *       "hasMore": false,
                     *       "cursor": ""
                     *     }
                     */
                    "application/json": {
                        /** @description The lockfiles on this page. */
                        lockfileSummaries: components["schemas"]["LockfileSummary"][];
                        /** @description Whether another page follows. */
                        hasMore?: boolean;
                        /** @description An opaque cursor. Pass it back for the next page. */
                        cursor?: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listFindings: {
        parameters: {
            query: {
                /**
                 * @description `sast` for code findings, `sca` for supply-chain findings, or `ai_sast` for AI code findings.
                 * @example sca
                 */
                issue_type: "sast" | "sca" | "ai_sast";
                /** @description Keeps findings with this status. Left out, all are listed. */
                status?: components["schemas"]["FindingStatus"];
                /** @description Keeps findings with any of these severities. */
                severities?: components["schemas"]["FindingSeverity"][];
                /** @description Keeps findings in these repositories, by name. */
                repos?: string[];
                /** @description Keeps findings in these repositories, by id. */
                repository_ids?: number[];
                /** @description Keeps findings on this one branch. */
                ref?: string;
                /** @description Keeps findings that have been relevant since this time or later, in seconds since 1970. */
                since?: number;
                /** @description Lists a finding once. Otherwise it is listed for each branch that it is on. */
                dedup?: boolean;
                /** @description Keeps findings of these rules. */
                rules?: string[];
                /** @description Keeps findings in these categories. */
                categories?: string[];
                /** @description Keeps findings whose rule has this confidence. */
                confidence?: components["schemas"]["FindingConfidence"];
                /** @description For `sca` only. Keeps findings that are reachable in these ways. */
                exposures?: ("reachable" | "always_reachable" | "conditionally_reachable" | "unreachable" | "unknown")[];
                /** @description For `sca` only. Keeps findings in dependencies of these kinds. */
                transitivities?: ("direct" | "transitive" | "unknown")[];
                /** @description For `sca` only. Keeps findings whose dependency is malicious, or those whose is not. */
                is_malicious?: boolean;
                /** @description The page's number. The first is 0. */
                page?: components["parameters"]["page"];
                /** @description How many findings a page holds at most. */
                page_size?: number;
            };
            header?: never;
            path: {
                /**
                 * @description The deployment's slug, which `listDeployments` gives.
                 * @example acme
                 */
                deploymentSlug: components["parameters"]["deploymentSlug"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of findings. There is no total. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "findings": [
                     *         {
                     *           "id": 1001,
                     *           "ref": "refs/heads/main",
                     *           "repository": {
                     *             "name": "acme/payments-api",
                     *             "url": "https://git.example.com/acme/payments-api"
                     *           },
                     *           "severity": "high",
                     *           "confidence": "high",
                     *           "status": "open",
                     *           "categories": [
                     *             "security"
                     *           ],
                     *           "created_at": "2026-01-05T10:12:00Z",
                     *           "relevant_since": "2026-01-05T10:12:00Z",
                     *           "location": {
                     *             "file_path": "admin/yarn.lock",
                     *             "line": 10,
                     *             "column": 1,
                     *             "end_line": 10,
                     *             "end_column": 20
                     *           },
                     *           "rule": {
                     *             "name": "vulnerable-dependency",
                     *             "message": "This version has a known vulnerability."
                     *           },
                     *           "vulnerability_identifier": "CVE-2021-23337",
                     *           "is_malicious": false,
                     *           "reachability": "always reachable",
                     *           "found_dependency": {
                     *             "package": "lodash",
                     *             "version": "4.17.15",
                     *             "ecosystem": "npm",
                     *             "transitivity": "direct"
                     *           },
                     *           "fix_recommendations": [
                     *             {
                     *               "package": "lodash",
                     *               "version": "4.17.21"
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The findings on this page. */
                        findings: components["schemas"]["Finding"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    triageFindings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's slug, which `listDeployments` gives.
                 * @example acme
                 */
                deploymentSlug: components["parameters"]["deploymentSlug"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "issue_type": "sca",
                 *       "issue_ids": [
                 *         1001
                 *       ],
                 *       "new_triage_state": "ignored",
                 *       "new_triage_reason": "false_positive"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description The type of the findings to triage.
                     * @enum {string}
                     */
                    issue_type: "sast" | "sca" | "secrets";
                    /** @description The findings to triage, by id. */
                    issue_ids?: number[];
                    /**
                     * @description The state to give them. Give this, `new_note` or both.
                     * @enum {string}
                     */
                    new_triage_state?: "ignored" | "reviewing" | "fixing" | "reopened" | "provisionally_ignored";
                    /**
                     * @description Why they are ignored. It goes with the state `ignored` only.
                     * @enum {string}
                     */
                    new_triage_reason?: "acceptable_risk" | "false_positive" | "no_time" | "no_triage_reason" | "duplicate";
                    /** @description A note to add to them. */
                    new_note?: string;
                    /** @description Selects findings in these repositories, by name. */
                    repos?: string[];
                    /** @description Selects findings in projects with these tags. */
                    project_tags?: string[];
                    /** @description Selects findings of these rules. */
                    rules?: string[];
                    /** @description Selects findings with these severities. */
                    severities?: components["schemas"]["FindingSeverity"][];
                    /** @description Selects findings in these categories. */
                    categories?: string[];
                    /** @description Selects findings in these dependencies. */
                    dependencies?: string[];
                    /** @description Selects findings on this branch. */
                    ref?: string;
                    /** @description Selects findings with this status. */
                    status?: components["schemas"]["FindingStatus"];
                    /** @description Selects findings since this time, in seconds since 1970, written as a string. */
                    since?: string;
                    /**
                     * @description How many findings to triage at most.
                     * @default 3000
                     */
                    limit?: number;
                };
            };
        };
        responses: {
            /** @description The findings that were triaged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "num_triaged": 1,
                     *       "triaged_issues": [
                     *         1001
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description How many were triaged. With the same findings on other branches, it can pass `limit`. */
                        num_triaged: number;
                        /** @description Their ids. */
                        triaged_issues: number[];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    createSbomExport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "repositoryId": "42",
                 *       "sbomOutputFormat": "SBOM_OUTPUT_FORMAT_JSON"
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    /** @description The repository's id, which is its project's id. */
                    repositoryId: string;
                    /** @description The branch to export. */
                    ref?: string;
                    /**
                     * @description The file's format.
                     * @enum {string}
                     */
                    sbomOutputFormat?: "SBOM_OUTPUT_FORMAT_JSON" | "SBOM_OUTPUT_FORMAT_CYCLONEDX";
                    /** @description The format's version. */
                    formatVersion?: {
                        /**
                         * @description The version of CycloneDX.
                         * @default SBOM_CYCLONE_DX_VERSION_V1_4
                         * @enum {string}
                         */
                        cyclonedxVersion?: "SBOM_CYCLONE_DX_VERSION_V1_4" | "SBOM_CYCLONE_DX_VERSION_V1_5" | "SBOM_CYCLONE_DX_VERSION_V1_6" | "SBOM_CYCLONE_DX_VERSION_V1_7";
                    };
                };
            };
        };
        responses: {
            /** @description The export has started. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "taskToken": "sbom-1"
                     *     }
                     */
                    "application/json": {
                        /** @description Names the export to `getSbomExport`. */
                        taskToken: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    getSbomExport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The `taskToken` that `createSbomExport` gave.
                 * @example sbom-1
                 */
                taskToken: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The export's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "SBOM_EXPORT_STATUS_COMPLETED",
                     *       "downloadUrl": "https://downloads.example.com/sboms/sbom-1?signature=4f9a81"
                     *     }
                     */
                    "application/json": {
                        /**
                         * @description How far the export is.
                         * @enum {string}
                         */
                        status: "SBOM_EXPORT_STATUS_IN_PROGRESS" | "SBOM_EXPORT_STATUS_COMPLETED" | "SBOM_EXPORT_STATUS_FAILED";
                        /** @description Why the export failed. */
                        errorMessage?: string;
                        /** @description A signed link to the file, on another host. */
                        downloadUrl?: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    createMemory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "memory": {
                 *         "content": "Queries built with db.sql are parameterised, so they are not SQL injection.",
                 *         "repositoryId": "42",
                 *         "vulnerabilityClass": "SQL injection",
                 *         "pathPrefixes": [
                 *           "src/db/"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": {
                    memory: components["schemas"]["MemoryDraft"];
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                };
            };
        };
        responses: {
            /** @description The stored memory. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "memory": {
                     *         "id": "302",
                     *         "content": "Queries built with db.sql are parameterised, so they are not SQL injection.",
                     *         "repositoryId": "42",
                     *         "vulnerabilityClass": "SQL injection",
                     *         "pathPrefixes": [
                     *           "src/db/"
                     *         ],
                     *         "repositoryName": "acme/payments-api",
                     *         "createdBy": "security-team",
                     *         "createdAt": "2026-01-13T10:15:00Z",
                     *         "stage": "AI_MEMORY_STAGE_LIVE"
                     *       }
                     *     }
                     */
                    "application/json": {
                        memory: components["schemas"]["Memory"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listSuggestedMemories: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The suggestions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "memories": [
                     *         {
                     *           "id": "301",
                     *           "content": "Keys under fixtures/ are test data, not live secrets.",
                     *           "repositoryId": "42",
                     *           "repositoryName": "acme/payments-api",
                     *           "pathPrefixes": [
                     *             "fixtures/"
                     *           ],
                     *           "createdAt": "2026-01-10T08:00:00Z",
                     *           "suggestionSources": {
                     *             "sources": [
                     *               {
                     *                 "note": "Test key",
                     *                 "createdBy": "security-team",
                     *                 "sampleIssueId": "1001",
                     *                 "createdAt": "2026-01-09T16:42:10Z"
                     *               }
                     *             ]
                     *           },
                     *           "preanalysisCounts": {
                     *             "newlyTruePositive": "0",
                     *             "newlyFalsePositive": "14",
                     *             "remainsTruePositive": "2",
                     *             "remainsFalsePositive": "5"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The suggested memories. */
                        memories: components["schemas"]["Memory"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    deleteMemory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The memory's id.
                 * @example 301
                 */
                memoryId: components["parameters"]["memoryId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The memory was deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example {} */
                    "application/json": Record<string, unknown>;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    createCombinedTask: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "task": {
                 *         "deploymentId": "1",
                 *         "issueIds": [
                 *           "1001"
                 *         ],
                 *         "regenerate": true
                 *       },
                 *       "filter": {
                 *         "repositoryIds": [
                 *           "42"
                 *         ],
                 *         "onPrimaryBranch": true,
                 *         "since": "2026-01-01T00:00:00Z"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    task?: components["schemas"]["CombinedTask"];
                    filter?: components["schemas"]["CombinedTaskFilter"];
                };
            };
        };
        responses: {
            /** @description The task was created. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "numAnalyzed": "1",
                     *       "groupId": "1",
                     *       "failures": []
                     *     }
                     */
                    "application/json": {
                        /** @description How many were analyzed, as a string of digits. */
                        numAnalyzed?: string;
                        /** @description The id of the group of work. */
                        groupId?: string;
                        /** @description What could not be started. The shape of an item is not documented. */
                        failures?: unknown[];
                    } & {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    getBacklogByProduct: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "filters": {
                 *         "timePeriod": {
                 *           "since": "2026-01-01T00:00:00Z",
                 *           "until": "2026-01-15T00:00:00Z"
                 *         },
                 *         "tags": [
                 *           "team:payments"
                 *         ]
                 *       }
                 *     }
                 */
                "application/json": {
                    filters?: components["schemas"]["ReportFilters"];
                };
            };
        };
        responses: {
            /** @description The backlog over time. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "buckets": [
                     *         {
                     *           "timePeriod": {
                     *             "since": "2026-01-01T00:00:00Z",
                     *             "until": "2026-01-08T00:00:00Z"
                     *           },
                     *           "code": 128,
                     *           "sca": 342,
                     *           "secrets": 9
                     *         },
                     *         {
                     *           "timePeriod": {
                     *             "since": "2026-01-08T00:00:00Z",
                     *             "until": "2026-01-15T00:00:00Z"
                     *           },
                     *           "code": 117,
                     *           "sca": 310,
                     *           "secrets": 6
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description One entry for each span of time. */
                        buckets: components["schemas"]["BacklogBucket"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    getMalwareProtectionSummary: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "filters": {
                 *         "timePeriod": {
                 *           "since": "2026-01-01T00:00:00Z",
                 *           "until": "2026-01-15T00:00:00Z"
                 *         }
                 *       }
                 *     }
                 */
                "application/json": {
                    filters?: components["schemas"]["MalwareSummaryFilters"];
                };
            };
        };
        responses: {
            /** @description The totals of both periods. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "thisPeriod": {
                     *         "totalScans": 5120,
                     *         "totalBlockingScans": 7,
                     *         "totalScanningUsers": 143
                     *       },
                     *       "previousPeriod": {
                     *         "totalScans": 4875,
                     *         "totalBlockingScans": 11,
                     *         "totalScanningUsers": 138
                     *       }
                     *     }
                     */
                    "application/json": {
                        /** @description The totals of the period asked for. */
                        thisPeriod: components["schemas"]["PeriodSummary"];
                        /** @description The totals of the previous period. */
                        previousPeriod: components["schemas"]["PeriodSummary"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    createReviewCommentContent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1",
                 *       "reviewCommentProductContent": {
                 *         "contentType": "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM",
                 *         "content": "Questions about this finding? Ask the security team."
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                    reviewCommentProductContent: components["schemas"]["ReviewCommentContentDraft"];
                };
            };
        };
        responses: {
            /** @description The stored content. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "reviewCommentProductContent": {
                     *         "id": "12",
                     *         "contentType": "REVIEW_COMMENT_CONTENT_TYPE_ADDENDUM",
                     *         "content": "Questions about this finding? Ask the security team.",
                     *         "productContent": {
                     *           "productType": "PRODUCT_SAST"
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": {
                        reviewCommentProductContent: components["schemas"]["ReviewCommentContent"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    addDeploymentUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "deploymentId": "1"
                 *     }
                 */
                "application/json": {
                    /** @description The deployment's id, as in the path. */
                    deploymentId?: string;
                };
            };
        };
        responses: {
            /** @description The deployment that the user was added to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deployment": {
                     *         "id": "1",
                     *         "name": "acme",
                     *         "displayName": "Acme",
                     *         "slug": "acme",
                     *         "sourceType": "simple",
                     *         "organizationId": "10",
                     *         "features": {
                     *           "featureFlags": [
                     *             {
                     *               "name": "new-reports",
                     *               "expiresAt": "2027-01-01T00:00:00Z"
                     *             }
                     *           ],
                     *           "hasAutofix": true,
                     *           "hasDeepPlatform": true,
                     *           "hasTriageViaComment": true,
                     *           "hasDependencyQuery": true,
                     *           "defaultUserRole": "ORG_ROLE_ADMIN",
                     *           "editorPlatformVersion": "1.0.0",
                     *           "noplatformDisabled": false
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": {
                        deployment: components["schemas"]["Deployment"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    submitSurveyResponse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "surveyName": "onboarding",
                 *       "data": {
                 *         "companySize": "500-1000",
                 *         "role": "security"
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description The survey to answer. */
                    surveyName: string;
                    /** @description The answers, in whatever form the survey uses. */
                    data?: {
                        [key: string]: unknown;
                    };
                };
            };
        };
        responses: {
            /** @description The recorded response. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "response": {
                     *         "surveyName": "onboarding",
                     *         "data": {
                     *           "companySize": "500-1000",
                     *           "role": "security"
                     *         },
                     *         "id": 58,
                     *         "userId": 7,
                     *         "submittedAt": "2026-01-13T10:15:00Z"
                     *       }
                     *     }
                     */
                    "application/json": {
                        response: components["schemas"]["SurveyResponse"];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            429: components["responses"]["RateLimited"];
        };
    };
    listTicketingInstances: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The ticketing instances. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "instances": [
                     *         {
                     *           "id": 3,
                     *           "isConfigured": true,
                     *           "isAuthRevoked": false,
                     *           "instanceType": "tracker",
                     *           "subdomain": "acme",
                     *           "projectId": "10001",
                     *           "issueTypeId": "10004",
                     *           "subtaskIssueTypeId": "10005",
                     *           "fields": {
                     *             "labels": [
                     *               "security"
                     *             ]
                     *           },
                     *           "automationStates": {
                     *             "sast": true,
                     *             "sca": true,
                     *             "secrets": true,
                     *             "scaMaliciousDeps": true,
                     *             "aiSast": false
                     *           },
                     *           "fixedTransitionState": {
                     *             "trackerTransitionId": "31",
                     *             "platformAggregateState": "fixed"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description One entry for each connection. */
                        instances: components["schemas"]["TicketingInstance"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    listAuthorizedResources: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is available to the caller. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "current": [
                     *         {
                     *           "sourceId": 10,
                     *           "name": "acme",
                     *           "sourceType": "simple",
                     *           "deploymentId": 1,
                     *           "scmName": "acme"
                     *         }
                     *       ],
                     *       "joinable": [],
                     *       "scm": []
                     *     }
                     */
                    "application/json": {
                        /** @description The caller's current ones. */
                        current: components["schemas"]["AuthorizedResource"][];
                        /** @description Those that the caller can join. */
                        joinable: components["schemas"]["AuthorizedResource"][];
                        /** @description Those from the source code host. */
                        scm: components["schemas"]["AuthorizedResource"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    getIssueCodeSnippets: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The issue's id.
                 * @example 1001
                 */
                issueId: components["parameters"]["issueId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The issue's code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "codeSnippets": [
                     *         {
                     *           "path": "src/db/orders.ts",
                     *           "content": "db.query(\"SELECT * FROM orders WHERE id = \" + id);"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The snippets. */
                        codeSnippets: components["schemas"]["CodeSnippet"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    getScmAppStatus: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The app's status. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deploymentId": "1",
                     *       "namespace": "acme",
                     *       "installed": true
                     *     }
                     */
                    "application/json": components["schemas"]["ScmAppStatus"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    getDeploymentTag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The tag, as it appears in a project's `tags`.
                 * @example team:payments
                 */
                repositoryTag: components["parameters"]["repositoryTag"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deployment_id": 1,
                     *       "repository_tag": "team:payments"
                     *     }
                     */
                    "application/json": components["schemas"]["DeploymentTag"];
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    deleteDeploymentTag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
                /**
                 * @description The tag, as it appears in a project's `tags`.
                 * @example team:payments
                 */
                repositoryTag: components["parameters"]["repositoryTag"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tag was deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example {} */
                    "application/json": Record<string, unknown>;
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    listUnreadNotifications: {
        parameters: {
            query?: {
                /** @description The `cursor` of the previous response. Leave it out for the first page. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of notifications. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "notifications": [
                     *         {
                     *           "id": "9001",
                     *           "title": "Scan finished",
                     *           "description": "The first full scan of acme/payments-api has finished.",
                     *           "createdAt": "2026-01-13T02:14:00Z",
                     *           "link": "/projects/42",
                     *           "linkText": "View project",
                     *           "severity": "SEVERITY_INFO",
                     *           "status": "STATUS_DELIVERED",
                     *           "adminOnly": false,
                     *           "isExternalLink": false
                     *         }
                     *       ],
                     *       "cursor": ""
                     *     }
                     */
                    "application/json": {
                        /** @description The notifications on this page. */
                        notifications: components["schemas"]["InAppNotification"][];
                        /** @description An opaque cursor. Pass it back for the next page. */
                        cursor?: string;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    listNotificationWebhooks: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The deployment's numeric id. `listDeployments` gives the ids that you can use.
                 * @example 1
                 */
                deploymentId: components["parameters"]["deploymentId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhooks. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "webhooks": [
                     *         {
                     *           "id": "5",
                     *           "name": "SIEM feed",
                     *           "url": "https://siem.example.com/hooks/code-security",
                     *           "hasSecret": true,
                     *           "useNetworkBroker": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The registered webhooks. */
                        webhooks: components["schemas"]["NotificationWebhook"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
    listDeployments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The token's deployments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deployments": [
                     *         {
                     *           "id": 1,
                     *           "slug": "acme",
                     *           "name": "acme"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": {
                        /** @description The deployments that the token can reach. */
                        deployments: components["schemas"]["DeploymentSummary"][];
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            401: components["responses"]["Unauthorized"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            429: components["responses"]["RateLimited"];
        };
    };
}
