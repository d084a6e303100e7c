CREATE TABLE "club_keys" (
	"club_id" uuid PRIMARY KEY NOT NULL,
	"public_key" text NOT NULL,
	"issued_at" timestamp with time zone NOT NULL,
	"email" text,
	"centre_email" text,
	"received" integer DEFAULT 0 NOT NULL,
	"received_at" timestamp with time zone,
	"received_digest" text,
	"holds" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"lists" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"withdrawn" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"notes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"mailed_list" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "club_keys" ADD CONSTRAINT "club_keys_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;