CREATE TABLE "club_tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club_id" uuid NOT NULL,
	"label" text NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"used_at" timestamp with time zone,
	CONSTRAINT "club_tokens_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "competitions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club_id" uuid NOT NULL,
	"name" text NOT NULL,
	"from_day" date NOT NULL,
	"to_day" date NOT NULL,
	"weekdays" smallint[] NOT NULL,
	"event_words" text,
	"best" smallint NOT NULL,
	"out_of" smallint,
	"entrants" text NOT NULL,
	"scoring" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mail_choices" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"results" boolean NOT NULL,
	"statements" boolean NOT NULL,
	"unsubscribe_token" text NOT NULL,
	CONSTRAINT "mail_choices_unsubscribe_token_unique" UNIQUE("unsubscribe_token")
);
--> statement-breakpoint
CREATE TABLE "player_mails" (
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"about" text NOT NULL,
	"edition" integer DEFAULT 1 NOT NULL,
	"queued_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"told" text,
	"sent_at" timestamp with time zone,
	CONSTRAINT "player_mails_user_id_kind_about_pk" PRIMARY KEY("user_id","kind","about")
);
--> statement-breakpoint
CREATE TABLE "seeding_pairs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club_id" uuid NOT NULL,
	"first_id" uuid,
	"second_id" uuid,
	"first_visitor" text,
	"second_visitor" text,
	"visitor_rating" smallint,
	"north_south" boolean DEFAULT false NOT NULL,
	"added_on" date NOT NULL
);
--> statement-breakpoint
ALTER TABLE "club_tokens" ADD CONSTRAINT "club_tokens_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competitions" ADD CONSTRAINT "competitions_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_choices" ADD CONSTRAINT "mail_choices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "player_mails" ADD CONSTRAINT "player_mails_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seeding_pairs" ADD CONSTRAINT "seeding_pairs_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seeding_pairs" ADD CONSTRAINT "seeding_pairs_first_id_people_id_fk" FOREIGN KEY ("first_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seeding_pairs" ADD CONSTRAINT "seeding_pairs_second_id_people_id_fk" FOREIGN KEY ("second_id") REFERENCES "public"."people"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "club_tokens_club" ON "club_tokens" USING btree ("club_id");--> statement-breakpoint
CREATE INDEX "competitions_club" ON "competitions" USING btree ("club_id");--> statement-breakpoint
CREATE INDEX "player_mails_due" ON "player_mails" USING btree ("due_at") WHERE "player_mails"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "seeding_pairs_club" ON "seeding_pairs" USING btree ("club_id");