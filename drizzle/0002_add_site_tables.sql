CREATE TABLE "claim_codes" (
	"person_id" uuid NOT NULL,
	"club_id" uuid NOT NULL,
	"code_hash" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "claim_codes_person_id_club_id_pk" PRIMARY KEY("person_id","club_id"),
	CONSTRAINT "claim_codes_code_hash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "partner_messages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"from_id" uuid NOT NULL,
	"to_id" uuid NOT NULL,
	"text" text NOT NULL,
	"sent_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "partner_notices" (
	"person_id" uuid NOT NULL,
	"club_id" uuid NOT NULL,
	"weekdays" smallint[] NOT NULL,
	"note" text,
	"posted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "partner_notices_person_id_club_id_pk" PRIMARY KEY("person_id","club_id")
);
--> statement-breakpoint
CREATE TABLE "ranking_blocks" (
	"audience" text NOT NULL,
	"sort" text NOT NULL,
	"block" integer NOT NULL,
	"person_ids" uuid[] NOT NULL,
	CONSTRAINT "ranking_blocks_audience_sort_block_pk" PRIMARY KEY("audience","sort","block")
);
--> statement-breakpoint
CREATE TABLE "ranking_steps" (
	"audience" text NOT NULL,
	"hundredths" integer NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "ranking_steps_audience_hundredths_pk" PRIMARY KEY("audience","hundredths")
);
--> statement-breakpoint
CREATE TABLE "rankings" (
	"audience" text PRIMARY KEY NOT NULL,
	"list_id" integer NOT NULL,
	"default_visibility" text NOT NULL,
	"players" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "claim_codes" ADD CONSTRAINT "claim_codes_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claim_codes" ADD CONSTRAINT "claim_codes_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_messages" ADD CONSTRAINT "partner_messages_from_id_people_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_messages" ADD CONSTRAINT "partner_messages_to_id_people_id_fk" FOREIGN KEY ("to_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_notices" ADD CONSTRAINT "partner_notices_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "partner_notices" ADD CONSTRAINT "partner_notices_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "partner_messages_from" ON "partner_messages" USING btree ("from_id");--> statement-breakpoint
CREATE INDEX "partner_messages_to" ON "partner_messages" USING btree ("to_id");--> statement-breakpoint
CREATE INDEX "partner_notices_club" ON "partner_notices" USING btree ("club_id");--> statement-breakpoint
CREATE INDEX "partner_notices_posted" ON "partner_notices" USING btree ("posted_at");