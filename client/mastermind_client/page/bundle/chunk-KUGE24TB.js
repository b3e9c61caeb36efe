import{$ as Wt,A,Aa as Qt,B as At,C as D,Ca as Xt,D as q,Da as C,E as k,Ea as j,F as Et,Fa as Zt,G as st,Ga as Y,H as Lt,Ha as ts,I as Rt,J as E,Ja as ss,K as It,Ka as L,L as Mt,La as es,Ma as ns,N as Bt,Na as os,Oa as is,Qa as ot,R as Dt,Ra as rs,S as qt,Sa as as,Ta as ls,U as _,Ua as y,V as F,Va as it,W as Ft,Wa as cs,X as H,Xa as us,Y as Ht,Z as v,_a as ds,b as vt,ba as W,ca as G,da as w,e as i,ea as Gt,g as c,ga as Kt,h as xt,i as Ot,ia as K,ja as et,ka as U,l as r,la as V,m as B,ma as x,oa as Ut,p as m,pa as Vt,q as tt,qa as jt,ra as O,ta as nt,ua as Yt,v as Ct,w as Nt,x as P,xa as Jt,y as Tt,ya as zt,z as Pt}from"./chunk-PKX4ZVY7.js";function hs(s,t){let{refusal:e}=s,{known:n}=t,o=()=>s.changePerson(),a=i`
<button class=${n?"":"primary"} @click=${()=>_("type",{onChange:o})}>
${r.tr("I have a card")}
</button>`,l=i`
<p>${r.tr("This room is for the members of a club. To come in, use the card that its leader gave you.")}</p>
${Ht()}`;return i`
${n?c:l}
${n&&e?i`<p class="bad" role="alert">${e.message}</p>`:c}
${n&&!t.isCardSeated?Us(s,n):c}
${n&&P(n.card)?H(o):a}`}function Us(s,{card:t,name:e}){let{isKnocking:n}=s;return P(t)?i`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>${w(r.tr("Play as {name}"),e)}</span>
</button>
<button ?disabled=${n} @click=${()=>s.knock({name:e,watch:!0})}>
${r.trc("a button","Watch")}
</button>`:i`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>${w(r.tr("Come in as {name}"),e)}</span>
</button>`}function Pn(s){return i`
<div class="outside">
<header><a href="/">${Ft()}<span class="unseen">${r.tr("front page")}</span></a></header>
<main class="card">${Vs(s)}</main>
<footer>${F()}</footer>
</div>`}function Vs(s){return s.stage==="shut out"?se(s):s.stage==="door"?Ys(s):s.stage==="who"?te(s):i`
${ps(s)}
<p class="muted">${r.tr("Connecting…")}</p>
${k(s.connection)}`}function ps({code:s}){return i`<h1>${B(r.tr("Room {room}"),{room:i`<span class="code">${s}</span>`})}</h1>`}function js(s){let t=i`<span translate="no" dir="auto">${s.owner}</span>`;return i`<p class="muted">${s.owner?[t," · "]:c}${Kt(s)}</p>`}function Ys(s){let{listing:t,visitor:e}=s;return i`
${ps(s)}
${t?js(t):c}
${k(s.connection)}
${e==null?void 0:e.seats.map(n=>zs(s,n))}
${e&&(t!=null&&t.members_only)?hs(s,e):Js(s)}
${zt()}
<a class="quiet" href="/">${r.tr("See the open rooms")}</a>`}function Js(s){let{visitor:t}=s;return i`
${t!=null&&t.isCardSeated?i`<h2>${r.tr("Or are you someone else?")}</h2>`:c}
${Qs(s)}
${t?Zs(s,t):c}`}function zs(s,t){return i`
<button class="primary" ?disabled=${s.isKnocking} @click=${()=>s.knock(t)}>
<span>${w(r.tr("Carry on as {name}"),t.name)}</span>
</button>`}function Qs(s){let{listing:t,refusal:e,visitor:n,isKnocking:o}=s,a=n==null?void 0:n.isCardSeated,l=(t==null?void 0:t.password)??!0,u=e!==null&&(t!==null||e.code!=="password_required"),d=i`
<label class="field">${r.tr("Name")}
<input name="name" required ?autofocus=${!a} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${s.name}>
</label>`,p=i`
<label class="field">${r.tr("Password")}
<input name="password" type="password" autocomplete="off" .value=${s.password}>
</label>`,h=i`
<button class=${a?"":"primary"} name="play" ?disabled=${o}>
${r.trc("a button","Play")}
</button>`;return i`
<form class="stack" @submit=${$=>Xs(s,$)}>
${n?d:c}
${l?p:c}
${u?i`<p class="bad" role="alert">${e.message}</p>`:c}
${n?h:c}
<button name="watch" formnovalidate ?disabled=${o}>${r.trc("a button","Watch")}</button>
</form>`}function Xs(s,t){var n;t.preventDefault();let e=new FormData(t.target);s.answer({name:String(e.get("name")??"").trim(),password:String(e.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Zs(s,t){let e=o=>_(o,{onChange:()=>s.changePerson()}),n=!!(t.card||t.name);return i`
<div class="tools">
<button @click=${()=>e("type")}>${r.tr("I have a card")}</button>
${n?i`<button @click=${()=>e("forget")}>${r.tr("Not me")}</button>`:c}
</div>`}function te(s){var e;let t=(e=s.visitor)==null?void 0:e.name;return i`
<h1>${w(r.tr("Are you {name}?"),t)}</h1>
<p role="alert">${w(r.tr("{name} was the last to play on this device."),t)}</p>
${k(s.connection)}
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!1)}>
<span>${w(r.tr("Yes, but call me {name}"),s.name)}</span>
</button>
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!0)}>
${r.tr("No, I am someone else")}
</button>
<button @click=${()=>s.returnToDoor()}>${r.trc("a button","Back")}</button>`}function se(s){let{title:t,text:e,retry:n}=ee(s),o=i`
<button class="primary" @click=${()=>s.tryAgain()}>${n}</button>`;return i`
<h1>${t}</h1>
<p role="alert">${e}</p>
${n?o:c}
<a class="button ${n?"":"primary"}" href="/">${r.tr("See the open rooms")}</a>`}function ee({code:s,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:r.tr("You are playing somewhere else"),text:r.tr("Your seat in room {room} is open in another tab, or on another device.",{room:s}),retry:r.tr("Play here")};case"unknown_room":return{title:r.tr("There is no room {room}",{room:s}),text:r.tr("It may have closed. Check the code with the host, or choose an open room.")};case"room_closed":return{title:r.tr("Room {room} has closed",{room:s}),text:r.tr("Thanks for playing.")};case"removed":return{title:r.tr("You were removed"),text:r.tr("The owner removed you from room {room}.",{room:s})};default:return{title:r.tr("Cannot enter room {room}",{room:s}),text:(t==null?void 0:t.message)??"",retry:r.tr("Try again")}}}var ms=10;function rt({text:s,tone:t,ticking:e,deadline:n},o){if(n===null)return i`<span class="status ${t}">${s}</span>`;let a=i`<span class="time">${at(n-o)}</span>`;return i`<span class="status ${t}">${B(e,{time:a})}</span>`}function fs({connection:s,now:t},{status:e}){return rt(s.failures>0?{...e,deadline:null}:e,t)}function $s({name:s,closeness:t}){if(t===null)return c;let{share:e,text:n,brief:o}=t;return i`
<div class="closeness" role="meter" aria-label=${r.tr("How close {name} is",{name:s})}
aria-valuetext=${n} aria-valuenow=${Math.round(e*100)}>
<span class="track"><span class="fill" .style=${`--share: ${e}`}></span></span>
<span class="left">${o}</span>
</div>`}function gs({connection:s,now:t},{clock:e}){if(e===null||s.failures>0)return c;let{label:n,deadline:o,since:a,stopped_at:l}=e,u=l??0;return o!==null?u=o-t:a!==null&&(u=Math.floor(t-a)),i`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&u<=ms}>
<bdi>${n}</bdi> <strong>${at(u)}</strong>
</div>`}function J(s,t){return s===null?c:i`
<span class="clock" role="timer" aria-label=${r.tr("Time left")}
?data-urgent=${s-t<=ms}>${at(s-t)}</span>`}function at(s){let t=Math.max(0,Math.ceil(s));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var ne={text:r.tr("It is your turn in the game."),isAwaited:!0},oe={text:r.tr("A board is being presented."),isAwaited:!0},ie={text:r.tr("A round is being played."),isAwaited:!1};function lt({view:s,isComposing:t}){return s!=null&&s.presentation?oe:!(s!=null&&s.round)||s.round.over?null:t&&s.question.kind!=="propose"?ne:ie}function qn(s){let t=null,e=null;return()=>{var l;let n=lt(s),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(l=s.sheet)!=null&&l.isReview||s.app.activity)&&(t=null);let a=n===t?null:n;o&&xt(a?re(s,a):c,o),a&&a!==e&&(o==null||o.scrollIntoView({block:"nearest"})),e=a}}function re(s,t){var n;let e=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),s.show(null)};return i`
<div class="round-news" ?data-awaited=${t.isAwaited}>
<p role="alert">${t.text}</p>
${s.connection.failures===0?J(((n=s.view)==null?void 0:n.my_deadline)??null,s.now):c}
<button @click=${e}>${r.tr("Go there")}</button>
</div>`}var R=class{pass={};seats=[];known=null;#t;#s;constructor(t,e){this.#t=t,this.#s=e}get card(){return this.pass.card??this.#e}get cards(){let t=[this.#e,...this.#n.map(({card:e})=>e)];return[...new Set(t.flatMap(e=>e??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats,this.known??{}].some(({card:e})=>e&&!t.includes(e))}get name(){return(this.card===this.#e?m.recall("name"):this.pass.name)??""}get visit(){return Rt(this.#t)}findPass(){let t=this.visit.card??this.#e;this.pass=this.#n.find(e=>!e.card||e.card===t)??{}}async findSeats(){let t=[],e=null;for(let n of this.cards){let{refusal:o,name:a,given_name:l}=await this.#l(n);if((o==null?void 0:o.code)==="bad_card")this.doWithout(n,o);else{if(o)return o;a&&t.push({card:n,name:a})}l&&n===this.card&&(e={card:n,name:l})}return this.known=e,this.seats=t,null}async followRenaming(){this.pass.card&&await this.#l(this.pass.card)}arrive(t,{name:e,password:n}){var u;let{server:o,token:a,card:l=this.pass.card}=t;if(a)It({...t,card:l});else{let d={name:e??((u=this.visit.watching)==null?void 0:u.name)??"",password:n};Nt(t),st(this.#t,{card:l,server:o}),E(this.#t,{card:l,watching:d})}this.findPass(),e&&this.keepName(e)}keepName(t){this.card===this.#e?m.remember("name",t):this.#i({name:t});let{card:e,watching:n}=this.visit;n&&E(this.#t,{card:e,watching:{...n,name:t}})}resumeVisit(){E(this.#t,{card:this.pass.card,seated:!0})}endVisit(){E(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#i({token:void 0,formerToken:t}),this.endVisit()}doWithout(t,e){t===this.#e&&Tt(this.#s.server,e),Lt(this.#t,t),this.findPass()}get#e(){return Ct(this.#s.server)}get#n(){let{server:t}=this.#s;return Et(this.#t).filter(e=>!e.card||e.server===t)}#i(t){this.pass={...this.pass,...t},st(this.#t,{card:this.pass.card,...t})}async#l(t){let e=await this.#s.hello({card:t,room:this.#t});return e.banned&&t===this.card?this.keepName(""):e.given_name&&t===this.card&&this.keepName(e.given_name),e}};var ae=2e3,ws=["rate_limited","storage_failed","too_many_attempts"],bs=["password_required","wrong_password","banned","not_member"],le=["bad_name","too_long","room_locked","room_full",...bs,...ws],ce={code:"bad_token",message:r.tr("Your seat is gone. You can join again.")},z=class{stage="connecting";listing=null;refusal=null;club;screenKey;#t=null;#s=null;#e=0;#n;#i;constructor(t,e,n,{isBigScreen:o,onOutside:a}){this.app=t,this.code=e,this.connection=n,this.#i=a,this.visitor=o?null:new R(e,n),this.#n=Bt(e);let l=vt();o&&l&&m.remember(`big-screen:${e}`,{password:l});let u=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${e}`);this.password=(u==null?void 0:u.password)??"",addEventListener("storage",this.#p)}close(){clearTimeout(this.#e),removeEventListener("storage",this.#p)}get isKnocking(){return this.#t!==null}get name(){var t,e,n;return((t=this.#s)==null?void 0:t.name)??((e=this.visitor)!=null&&e.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}get bigScreenPath(){return this.screenKey?`/${this.code}/watch#key=${this.screenKey}`:this.club?null:`/${this.code}/watch`}takeListing(t){t?(this.listing=t,this.#a("door",this.refusal),this.#l()):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:e}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:e}):m.remember(`big-screen:${this.code}`,{password:e}),this.club=t.club,this.screenKey=t.screen_key,this.#t=null,this.#s=null,this.#n=!1}answer({name:t,password:e,watch:n}){var p;let{visitor:o}=this,a=((p=this.#s)==null?void 0:p.name)===t?this.#s.isNewcomer:void 0,l=o!=null&&o.isCardSeated?t!=="":a,u=o!=null&&o.card?o.name:"",d=t&&u&&t.toLowerCase()!==u.toLowerCase();this.password=e,this.#s={name:t,watch:n,isNewcomer:l},d&&l===void 0?this.#a("who",null):this.knock(this.#s)}answerWho(t){this.#s&&(this.#s.isNewcomer=t,this.knock(this.#s))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new R(this.code,this.connection),this.password="",this.#s=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#h()}tryAgain(){var t,e;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((e=this.visitor)==null||e.resumeVisit()),this.#h()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go(this.screenKey?`/club/${this.club}`:"/")}async enter(){let{visitor:t,password:e}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#o({role:"spectator",screen:!0,password:e});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:a,token:l}=t.pass;this.#t?await this.#u(t,this.#t):o&&a?await this.#o({role:"spectator",name:o.name||void 0,card:a,password:e}):l&&(n||!a)?await this.#o({token:l,card:a}):await this.#c()}shutOut(t){var e,n,o;this.connection.stop(),t.code==="removed"?((e=this.visitor)==null||e.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#a("shut out",t)}#l(){var n;let{visitor:t}=this,e=this.#n&&((n=this.listing)!=null&&n.members_only)?t==null?void 0:t.known:null;this.#n=!1,e&&(t!=null&&t.isCardSeated)?this.knock(e):e&&this.knock({name:e.name,watch:!1})}async#c(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#u(t,e){let n=await t.findSeats(),{password:o}=this;if(n)this.#r(n);else if("card"in e)await(t.seats.some(({card:l})=>l===e.card)?this.#o({card:e.card}):this.#d());else if(e.watch){let a=e.isNewcomer?void 0:t.card;await this.#o({role:"spectator",name:e.name||void 0,card:a,password:o})}else if(e.isNewcomer)await this.#o({name:e.name,password:o});else if(t.isCardSeated)this.#d();else{let{card:a,pass:l}=t;await this.#o({name:e.name,password:o,card:a,former_token:l.formerToken})}}#d(){this.#t=null,this.#a("door",null)}async#o(t){var l;let{card:e,token:n,password:o}=t,a=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Pt});e&&(a==null?void 0:a.code)==="bad_card"?(n||(l=this.visitor)==null||l.doWithout(e,a),await this.#o({...t,card:void 0})):a&&this.#r(a)}#r(t){var n,o,a;if(t===A)return;let e=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#s)!=null&&n.isNewcomer)&&(this.#s=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((a=this.visitor)==null||a.giveUpSeat(),this.refusal=ce,this.#c()):!e&&ws.includes(t.code)?this.#e=setTimeout(()=>this.connection.start(),ae):t.code==="not_member"&&this.visitor===null?this.shutOut(t):(e?le:bs).includes(t.code)?e||this.visitor===null?this.#a("door",t):(this.visitor.endVisit(),this.refusal=t,this.#c()):this.shutOut(t)}#h(){this.#t=null,this.connection.start(),this.#a("connecting",null)}#a(t,e){this.stage=t,this.refusal=e,this.#i(),this.app.redraw()}#p=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};async function ys(s,t){var u,d;let e=s.view;s.show(null);let n=await s.app.play([t],s.connection),{view:o}=s,a=(o==null?void 0:o.renamed_at)===(e==null?void 0:e.renamed_at),l=((u=o==null?void 0:o.round)==null?void 0:u.number)===((d=e==null?void 0:e.round)==null?void 0:d.number);return n&&a&&l&&s.sheet===null&&!lt(s)}function ct(s,t){if(s.view===null)return;let{page:e,retry:n}=t,{rules:o}=s.view;s.notice=null;let a=e.details.length>0,l=()=>a&&s.detailsShown?e.details:e.lines,u=()=>{var h;s.detailsShown=!s.detailsShown,s.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>i`
<button @click=${u}>
${s.detailsShown?r.tr("Hide the details"):r.tr("Show the details")}
</button>`,p=async h=>{n&&await ys(s,{...n,turn:h})&&(ct(s,t),us(h))};s.show({title:e.title,mayHoldNames:!0,isReview:!!n,draw:()=>i`
<div class="page" tabindex="0" role="document">
${l().map(h=>cs(o,h,p))}
</div>
${a?d():c}`})}function ut(s){var t;return!!(s!=null&&s.solo&&((t=s.round)!=null&&t.over))}function Ss(s,t){return ut(s)?i`
<a class=${t} href="/daily">${r.tr("Today's code")}</a>
<a class=${t} href="/learn">${r.tr("Learn")}</a>
<a class=${t} href="/puzzle">${r.tr("Puzzles")}</a>
<a class=${t} href="/stats">${r.tr("Statistics")}</a>`:c}var ue=250,de=8,he=["guess","code","propose"],ks=class{view=null;draft=new ot(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#s=!1;#e=new Set;#n=!1;#i=0;#l;constructor(t,e,{isBigScreen:n}){this.app=t,this.code=e,this.connection=new At({opened:()=>this.#a(),received:a=>this.#p(a),failed:()=>t.redraw(),dismissed:a=>this.admission.shutOut({code:a,message:""})});let o=()=>{var a;(a=t.activity)==null||a.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new z(t,e,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#l=setInterval(()=>this.#h(),ue),document.title=`${r.tr("Room {room}",{room:e})} · Mastermind`}close(){this.connection.stop(),clearInterval(this.#l),this.admission.close(),ut(this.view)&&Mt(this.code)}get now(){return Date.now()/1e3+this.#i}get isComposing(){var t;return he.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var e;return(((e=this.view)==null?void 0:e.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#r,null),this.admission.leave())}async send(t){var a,l;let e=JSON.stringify(t);if(this.#e.has(e))return!1;this.#e.add(e);let n=this.#s?await this.connection.request(t):A;this.#e.delete(e);let o="turn"in t&&t.turn!==((l=(a=this.view)==null?void 0:a.question.command)==null?void 0:l.turn);return n&&!o&&this.notify(q(n)),n===null}edit(t){var e;t(this.draft),this.#n=!1,((e=this.notice)==null?void 0:e.tone)==="bad"&&(this.notice=null),this.#o(),this.app.redraw()}answer(){var e,n;let t=(e=this.view)==null?void 0:e.question.command;!t||this.draft.sent||this.#n&&this.#c||(this.isComposing?this.#c?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#d(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#u()):this.send(t))}get#c(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#u(){let t=this.draft.sent;if(t===null||!this.#s)return;let e=await this.connection.request(t);e&&e!==A&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify(q(e)))}async#d(t){await this.send({...t,code:this.draft.code})&&(this.edit(e=>e.beginRow()),this.#n=!0)}#o(){var t;(t=this.view)!=null&&t.seat&&(m.remember(this.#r,{...this.draft,hint:null}),tt.remember(this.#r,this.draft.hint))}get#r(){var e;let t=(e=this.admission.visitor)==null?void 0:e.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var o,a,l;let t=this.#t.length>0;this.#t=this.#t.filter(({until:u})=>u>this.now);let e=((o=this.view)==null?void 0:o.players.map(u=>u.status))??[],n=((l=(a=this.view)==null?void 0:a.round)==null?void 0:l.clock)||e.some(({deadline:u})=>u!==null);(t||n)&&this.app.redraw()}#a(){this.#s=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#i=t.now-Date.now()/1e3,this.#f(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify(q(t)):t.type==="page"?ct(this,t):t.type==="file"&&Dt(t)}#m(t){let{view:e}=this;e&&(this.notice=null,this.edit(n=>n.keepHint(t,e)))}#f(t){var n;let e=this.view;this.view=t,this.admission.stage="inside",e===null&&(this.draft=new ot(t.seat?m.recall(this.#r):null),this.draft.hint=tt.recall(this.#r)),t.renamed_at>((e==null?void 0:e.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#o(),e&&this.#g(e,t),this.#s||(this.#s=!0,this.#$(e)),Gt(()=>this.app.redraw())}#$(t){var e,n,o;this.notice===D&&(this.notice=null),this.#u(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((e=t.round)==null?void 0:e.number)===((o=(n=this.view)==null?void 0:n.round)==null?void 0:o.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#g(t,e){var h,$,S,T,g,wt,bt,yt,St,kt,_t;(((h=t.round)==null?void 0:h.number)!==(($=e.round)==null?void 0:$.number)||((S=t.round)==null?void 0:S.over)!==((T=e.round)==null?void 0:T.over))&&(this.notice=null,this.secretShown=!1);let n=((g=e.round)==null?void 0:g.over)&&!((wt=t.round)!=null&&wt.over),o=(bt=e.round)==null?void 0:bt.just_solved;(n||o&&o!==((yt=t.round)==null?void 0:yt.just_solved))&&(this.#t=[]),e.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(St=this.sheet)!=null&&St.mayHoldNames?null:this.sheet),JSON.stringify(e.question.command)!==JSON.stringify(t.question.command)&&((kt=this.notice)==null?void 0:kt.tone)==="bad"&&(this.notice=null),(e.question.kind!==t.question.kind&&this.isComposing||e.presentation&&!t.presentation)&&(this.panelShown=!1);let u=((_t=O(t.announcements))==null?void 0:_t.seq)??0,d=this.now+de,p=e.announcements.filter(({seq:Z})=>Z>u);p.length>0&&(this.#t=p.map(({seq:Z})=>({seq:Z,until:d}))),JSON.stringify(e.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var pe=r.tr("Scan it with a phone's camera, on the same network."),me=r.tr("Scan it with a phone's camera, or send the link to a friend.");async function _s(s){try{return await(await fetch(`/${s}/invitation.json`)).json()}catch{return{address:`${location.origin}/${s}`,qr:[]}}}function fe(s){return i`
${qt(s.qr,r.tr("QR code for {address}",{address:s.address}))}
<p class="address">${s.address}</p>`}async function vs(s){let t=await _s(s.code),e=t.public?me:pe;s.show({title:r.tr("Invite to room {room}",{room:s.code}),draw:()=>{var n;return i`
<div class="invitation">
${fe(t)}
<p class="muted">${((n=s.view)==null?void 0:n.door.closed)||e}</p>
${ds({url:t.address})}
${dt(s)}
</div>`}})}function dt({admission:{bigScreenPath:s}}){return s?i`<a class="button" href=${s} target="_blank">${r.tr("Open the big screen")}</a>`:c}async function Oo(s){s.invitation=await _s(s.code),s.app.redraw()}function I(s,{rules:t},e,n=r.tr("The code")){let o=$e(s,e),a=Ut(t,e);o&&s.secretShown?a=o:o&&(a=o.map(h=>h===et?et:K));let l=e.state==="typing"&&s.isComposing&&s.draft.sent===null,u=(h,$)=>U(t,h,{onClick:l?()=>s.edit(S=>S.takeBack($)):void 0}),p=i`
<button class="small" @click=${h=>{h.stopPropagation(),s.toggleSecret()}}
aria-label=${s.secretShown?r.tr("Hide the code"):r.tr("Show the code")}>
${s.secretShown?r.trc("a button","Hide"):r.trc("a button","Show")}
</button>`;return i`
<div class="secret" role="group" aria-label=${n} data-state=${e.state}>
${x(t,a,u)}
${o?p:i`<bdi class="caption">${e.caption}</bdi>`}
</div>`}function $e({draft:s},t){return t.state==="typing"?s.sent?[...String(s.sent.code)]:s.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Do(s,t,e,n){let{rules:o}=t,a=n.is_mine&&s.isComposing&&t.question.kind!=="code",l=(d,p)=>s.edit(h=>h.toggleHeld(d,p)),u=n.rows.map((d,p)=>{var h;return j(o,d,p+1,{highlights:n.is_mine?(h=s.draft.hint)==null?void 0:h.highlights:[],onPegClick:a&&d===ht(t)?l:void 0})});for(a&&(s.draft.sent&&u.push(Zt(o,String(s.draft.sent.code),u.length+1,r.tr("sending…"))),u.length<o.guesses&&u.push(ns(s,o,u.length+1,s.draft.sent?"":t.question.label)));u.length<o.guesses;)u.push(Y(o,u.length+1));return i`
<section class="board" data-measured aria-label=${e.featured_title}
?data-wide=${o.pegs>C} ?data-by-place=${o.by_place}>
${I(s,t,e.code)}
<ol class="rows" tabindex="0" aria-label=${r.tr("Guesses")}>${u}</ol>
</section>`}function ht(s){var e;let t=(e=s.round)==null?void 0:e.boards.find(n=>n.is_mine);return t&&O(t.rows.filter(n=>n.code!==null))}function N({round:s}){return s==null?void 0:s.boards.find(t=>t.seat===s.featured)}function Uo(s){return s.admission.screenKey?i`
<div class="card">
${Os(s,"primary")}
<div class="choices">${dt(s)}${Cs(s)}</div>
</div>`:c}function xs(s){var n;let{admission:t}=s;return t.screenKey?[Os(s,""),Cs(s)]:t.club&&P((n=t.visitor)==null?void 0:n.card)?H(()=>t.changePerson()):c}function Os(s,t){return i`<button class=${t} aria-haspopup="dialog" @click=${async()=>{let{app:n,admission:o,code:a,connection:l}=s;s.show(null);let{showClassList:u}=await n.part("club");o.club&&l.isOpen&&await u(n,o.club,a)}}>${r.tr("Class list")}</button>`}function Cs({admission:s,view:t}){return i`
<a class="button" href="/club/${s.club}" target=${t!=null&&t.leaving?"_blank":c}>
${r.tr("Club page")}
</a>`}var pt=["previous","next","name","back"];function f(s,t){return s.offers.find(e=>e.action.word===t)}function Q(s,t){var e;return(e=f(s,"show"))==null?void 0:e.choices.find(({command:n})=>n.seat===t.seat)}function Ns(s){return pt.flatMap(e=>f(s,e)??[]).filter(({command:e})=>(e==null?void 0:e.type)!=="look")}function b({action:s,label:t}){return t||s.label}function Ts(s){let t=()=>{var e;return s.view&&rs(s,s.view.rules,((e=ht(s.view))==null?void 0:e.code)??"",()=>s.show(null))};s.show({title:r.tr("Hold pegs"),draw:t})}function Ps(s){let t=()=>s.view&&as(s,s.view.rules,()=>s.show(null));s.show({title:r.tr("Cross off"),draw:t})}async function As(s){let t=await Qt();if(t===null||s.view===null){s.notify(D);return}let e=new Xt(t,()=>s.app.redraw(),s.view),n=JSON.stringify(e.rules),o="",a=()=>{var p;let u=((p=s.view)==null?void 0:p.settings_table.filter(({changeable:h})=>!h))??[];if(u.length===0)return e.draw(t.fields);let d=t.fields.filter(({key:h})=>!u.some($=>$.key===h));return i`${e.drawFields(d)}${ge(u)}`},l=async u=>{u.preventDefault();let d=await s.connection.request({type:"configure",rules:JSON.stringify(e.rules)===n?void 0:e.rules,settings:e.settings});d?(o=d.message,s.app.redraw()):s.show(null)};s.show({title:r.tr("Rules and settings"),draw:()=>i`
<form class="stack" @submit=${l}>
${a()}
<div class="form-foot">
${o?i`<p class="bad" role="alert">${o}</p>`:c}
<button class="primary">${r.trc("a button","Save")}</button>
</div>
</form>`})}function ge(s){let t=s.map(({label:e,text:n})=>i`<dt>${e}</dt><dd>${n}</dd>`);return i`
<h3>${r.tr("Fixed during play")}</h3>
<dl class="fixed-settings">${t}</dl>`}function Es(s){var e,n;let t=()=>{var o;return(o=s.view)!=null&&o.summary?Rs(s,s.view.summary):c};s.show({title:((n=(e=s.view)==null?void 0:e.summary)==null?void 0:n.title)??"",draw:t})}function Ls(s,t){return i`
<section class="card"><h2>${t.title}</h2>${Rs(s,t)}</section>`}function Rs(s,{remarks:t,boards:e,pending:n}){var a;let o=(a=s.view)==null?void 0:a.rules;return i`
<div class="summary">
${t.map(({text:l,tone:u})=>i`<p class=${u}>${o&&y(o,l)}</p>`)}
${n?i`<p class="muted">${n}</p>`:c}
${e.length>0?i`<ul>${e.map(l=>we(s,l))}</ul>`:c}
</div>`}function we(s,{name:t,reason:e,command:n}){let o=()=>{s.panelShown=!1,s.show(null),n&&s.send(n)},a=i`
<button class="small" aria-label=${r.tr("Present {name}'s board",{name:t})} data-subject=${t}
@click=${o}>${r.trc("a button: show to everyone","Present")}</button>`;return i`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${e}</span></p>
${n?a:c}
</li>`}function M(s,{question:t,chosen:e,detail:n,answers:o}){let a=o.map(({label:l,proceed:u})=>i`<button class="danger" @click=${u}>${l}</button>`);s.show({title:t,mayHoldNames:!0,draw:()=>i`
${e?i`<p class="strong"><bdi>${e}</bdi></p>`:c}
${n?i`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>s.show(null)}>${r.tr("Cancel")}</button>
${a}
</div>`})}var Ms=["review","details"],be=[...Ms,"export"],ye=12,Is={text:r.tr("Thinking…"),tone:"muted"},Se=new Map([["hold",Ts],["cross",Ps],["settings",As],["summary",Es]]);function Bs(s,t){let{action:e,command:n,choices:o}=t;s.show(null);let a=Se.get(e.word);a?a(s):e.word==="play"&&n===null?s.admission.returnToDoor():e.word==="hint"&&n?Ds(s,{...n,guess:s.draft.isFull?s.draft.code:""}):n&&o.length===0?mt(s,t,{label:"",command:n}):Ms.includes(e.word)&&o.length===1?mt(s,t,o[0]):ke(s,t)}function ke(s,t){let e="",n=u=>{e=u.target.value.trim().toLowerCase(),s.app.redraw()},o=r.trc("a search box","Find"),a=i`<input type="search" aria-label=${o} placeholder=${o} dir="auto" @input=${n}>`,l=()=>{let d=t.choices.filter(({label:h})=>h.toLowerCase().includes(e)).map(h=>i`
<button @click=${()=>mt(s,t,h)}><bdi>${h.label}</bdi></button>`),p=i`<p class="muted">${r.tr("There is nothing to choose from.")}</p>`;return i`
${t.choices.length>ye?a:c}
${d.length>0?i`<div class="choices">${d}</div>`:p}`};s.show({title:b(t),draw:l,mayHoldNames:!0})}function mt(s,t,e){let{command:n}=e;t.asks_for?_e(s,t,e):t.action.warning?ve(s,t,e):be.includes(t.action.word)?(s.detailsShown=t.action.word==="details",Ds(s,n)):ft(s,t,n)}async function Ds(s,t){s.show(null),s.notify(Is),await s.send(t),s.notice===Is&&s.notify(null)}function _e(s,t,{label:e,command:n}){var T;let{asks_for:o,answers:a,fills:l}=t,u=async g=>{s.notice=null,await s.send({...n,[l]:g})&&s.show(null)},d=g=>{g.preventDefault(),u(new FormData(g.target).get(l))},p=i`
<label class="field">${o}
<input name=${l} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=a.map(g=>i`<button type="button" @click=${()=>u(g.value)}>${g.label}</button>`),$=i`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,S=()=>i`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${e}</bdi></p>
${a.length>0?$:p}
${s.notice?i`<p class="bad" role="alert">${s.notice.text}</p>`:c}
${a.length>0?c:i`<button class="primary">${b(t)}</button>`}
</form>`;s.notice=null,s.show({title:b(t),draw:S,mayHoldNames:!0}),(T=document.querySelector("#sheet form input, #sheet form button"))==null||T.focus()}function ve(s,t,{label:e,command:n}){let{extra:o}=t,a=t.warning||t.action.warning,l=[{label:b(t),proceed:()=>ft(s,t,n)}];if(o){let u=()=>ft(s,{...t,then:o.command},n);l.push({label:o.label,proceed:u})}e?M(s,{question:b(t),chosen:e,detail:a,answers:l}):M(s,{question:a,answers:l})}async function ft(s,{then:t},e){s.notice=null,s.show(null),await s.send(e)&&t&&await s.send(t)}var xe=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],Oe=["review","export"],Ce=["shuffle","move","computer","settings","swap"],Ne=["previous","next"],Te=3;function xi(s,t){let e=$t(t).map(n=>gt(s,n));return i`
${t.leaving?Pe(s,t):c}
${e.length>0?i`<div class="tools">${e}</div>`:c}
${s.isComposing?os(s,t.rules):c}
${Ae(s,t)}`}function Pe(s,t){let e=N(t),n=e&&ss(e)&&Q(t,e);return n?i`<button @click=${()=>s.send(n.command)}>${r.tr("Open the pegs")}</button>`:c}function $t(s){var o,a,l;if(s.presentation)return Ns(s);let t=s.round?xe:Ce;f(s,"back")&&(t=pt),(o=s.round)!=null&&o.over||(t=t.filter(u=>!Oe.includes(u))),((a=s.round)==null?void 0:a.code.state)==="typing"&&(t=t.filter(u=>u!=="cross")),(l=s.round)!=null&&l.over&&L(s.round)&&(t=["computer",...t]);let e=t.flatMap(u=>f(s,u)??[]),n=f(s,"play");return n&&(s.seat===null||s.settings.mode==="duel")&&e.unshift(n),e.slice(0,Te)}function Ae(s,{question:t,presentation:e}){return t.command===null?c:s.isComposing?is(s,t):i`
<button class=${e?"":"primary"} data-action=${t.kind}
?data-enter=${!e} @click=${()=>s.answer()}>${t.button}</button>`}function Ee(s,t){return t==="count"?!!(s!=null&&s.counting):t==="facts"?!!(s!=null&&s.facts):null}function gt(s,t){var a;let{word:e}=t.action,n=e==="next"&&!!((a=s.view)!=null&&a.presentation),o=t.action.warning?"danger":"";return i`
<button data-action=${e} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${Ne.includes(e)}
aria-pressed=${Ee(s.view,e)??c}
@click=${()=>Bs(s,t)}>${b(t)}</button>`}var Fs={title:r.tr("Menu"),draw:()=>c},Le=["say","details","rules","set","propose","take","invite"],Re={type:"read",page:"help"};function qi(s,t){var u;let e=[...$t(t),...Le.map(d=>f(t,d))];["start","ready"].includes(t.question.kind)&&e.push(f(t,"start"));let n=t.offers.filter(d=>!e.includes(d)),o=i`
<button data-action=${f(t,"invite")?"invite":c}
@click=${()=>vs(s)}>${r.trc("a button","Invite")}</button>`,a=i`<button @click=${()=>Be(s)}>${r.tr("My card")}</button>`,l=i`<a class="button" href="/">${r.tr("Front page")}</a>`;return i`
<div class="choices">
${xs(s)}
${Ss(t,"button")}
${n.map(d=>gt(s,d))}
${t.solo||t.settings.local?c:o}
${(u=s.admission.visitor)!=null&&u.card?a:c}
<button @click=${()=>Ie(s)}>${r.tr("How to play")}</button>
<button @click=${()=>Me(s)}>${r.tr("Colors and shapes")}</button>
${t.leaving||t.settings.local?c:l}
<button class="danger" @click=${()=>De(s,t)}>${r.trc("a button","Leave")}</button>
</div>
${F()}`}function Ie(s){s.show(null),Jt(()=>s.send(Re))}function Me(s){s.show(null),jt()}async function Be(s){var e;s.show(null);let t={server:s.connection.server,card:(e=s.admission.visitor)==null?void 0:e.card};await _("mine",{inRoom:t})}async function De(s,t){s.show(null);let e=t.is_match&&t.match_result.length===0;if(t.settings.local&&t.seat!==null)s.app.go("/");else if(t.leaving)qs(s,r.tr("Leave the room?"),t.leaving);else if(t.seat!==null&&(e||s.isComposing)){let n=e?r.tr("Leave the match?"):r.tr("Leave this round?");qs(s,n,r.tr("You give up your seat."))}else await s.leave()}function qs(s,t,e){let n=()=>{s.show(null),s.leave()};M(s,{question:t,detail:e,answers:[{label:r.trc("a button","Leave"),proceed:n}]})}function Yi(s,t){let[e,...n]=t.headline,o=()=>{Ot(),s.togglePanel()},a=i`
<button class="panel-toggle" aria-expanded=${s.panelShown} ?data-unread=${s.unreadChat}
@click=${o}>${s.panelShown?r.tr("Board"):r.tr("Chat")}</button>`;return i`
<header>
<div class="title">
<h1>${e}</h1>
<p class="muted">${n.join(" · ")}</p>
</div>
${s.connection.failures===0?J(t.my_deadline,s.now):c}
${t.solo||t.settings.local?c:a}
${ls(()=>s.show(Fs))}
${k(s.connection)}
${qe(s)}
</header>`}function qe(s){let t=s.announcements.map(({text:e})=>i`<p><bdi>${e}</bdi></p>`);return i`<div class="announcements" aria-live="polite">${t}</div>`}function sr(s){var o;if(s.presentation){let{title:a,progress:l,remarks:u,rules:d}=s.presentation;return[`${a}, ${l}.`,...u.map(({text:p})=>it(d,p))].join(" ")}let t=[],e=((o=N(s))==null?void 0:o.rows)??[],n=O(e);if(n){let a=[...n.code??""].map(l=>V(s.rules,l));t.push(Yt(e.length,a.join(" "),n))}for(let{text:a}of[...s.round_result,...s.match_result])t.push(it(s.rules,a));return s.cover&&t.push(s.question.status),(s.question.kind==="guess"||s.question.kind==="code")&&t.push(s.question.label),t.join(" ")}var Fe=2.5;function ir(s){return i`${s.podium?We(s.rules,s.podium):c}${He(s)}`}function He(s){let t=[...s.round_result,...s.match_result];return t.length===0?c:i`
<div class="result" ?data-won=${t.some(e=>e.tone==="win")}>
${t.map(e=>i`<p>${y(s.rules,e.text)}</p> `)}
</div>`}function We(s,{title:t,places:e,awards:n,pending:o}){return i`
<section class="podium" aria-label=${t}>
<ol class="steps">${e.map(Ge)}</ol>
${o?i`<p class="muted">${o}</p>`:c}
${n.length>0?i`<dl class="awards">${n.map(a=>Ke(s,a))}</dl>`:c}
</section>`}function Ge({place:s,name:t,total:e,colors:n}){let o=Math.max(...t.split(" ").map(u=>u.length)),a=Math.max(o,t.length/Fe),l=n.map(u=>i`<span .style=${`--team: ${u}`}></span>`);return i`
<li data-place=${s} data-measured>
<bdi class="winners" .style=${`--letters: ${a}`}>${t}</bdi>
${n.length>0?i`<div class="team-colors">${l}</div>`:c}
<div class="step"><strong>${s}</strong> <span>${e}</span></div>
</li>`}function Ke(s,{title:t,name:e,detail:n}){return i`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${e}</bdi></strong> <span>${y(s,n)}</span></dd>
</div>`}var Ue=6,Ve=3,je=4;function mr(s,t,e){let{boards:n,reveal:o}=e,a=n.length>je?Ve:Ue,l=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>X(s,t,d,Math.max(a,d.code?d.rows.length:0))),u=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(u&&o){let d={...u,rows:o.rows,rows_left_out:0};l.unshift(X(s,t,d,o.rows.length))}return i`
${gs(s,e)}
<section class="board" data-measured aria-label=${r.tr("Boards")}>
${L(e)?c:I(s,t,e.code)}
<div class="small-boards" tabindex="0" role="group" aria-label=${r.tr("Every board")}
?data-pair=${L(e)&&t.rules.pegs<=C}>${l}</div>
</section>`}function X(s,t,e,n){let o=Q(t,e);return i`
<div class="small-board" ?data-solved=${e.solved} ?data-clickable=${o}
@click=${o?()=>s.send({...o.command,passing:!0}):void 0}>
<h2>${v(e)} ${fs(s,e)}</h2>
${W(Wt(t,e))}
${$s(e)}
${e.code?I(s,t,e.code,r.tr("The code for {name}",{name:e.name})):c}
${ts(t,e,n)}
</div>`}function Hs(s,t,e){var o,a;let n=(o=t.round)==null?void 0:o.boards.find(({code:l,is_mine:u})=>l&&!u);return n&&((a=N(t))!=null&&a.is_mine)?X(s,t,n,e):c}function Ws(s,t){let{round:e,spectators:n}=t,o=r.trn("{count} watching","{count} watching",n),a=t.top_only?0:(e==null?void 0:e.boards_left_out)??0;return i`
<ul class="people">
${t.teams.map(l=>Ye(s,t,l))}
${Gs(s,t,"")}
${a>0?i`<li class="muted">${G(a)}</li>`:c}
${e&&n>0?i`<li class="muted">${o}</li>`:c}
</ul>`}function Ye(s,t,e){let{round:n,rules:o}=t,a=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:u})=>u===e.color),l=a&&i`<span class="status">${a.progress}</span>${nt(o,a)}`;return i`
<li class="team">
<h3>${v(e)} ${e.is_mine?r.tr("Your team"):c} ${l}</h3>
<ul aria-label=${e.name}>${Gs(s,t,e.color)}</ul>
</li>`}function Gs(s,t,e){return t.players.filter(o=>o.color===e).map(o=>Je(s,t,o))}function Je(s,{round:t,rules:e},n){let o=t==null?void 0:t.boards.find(({seat:a})=>a===n.seat);return i`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${W(n.extras)}</div>
${rt(n.status,s.now)}
${o&&!es(o)?nt(e,o):c}
</li>`}var ze=10,Qe=2,Xe=6;function Rr(s,t){var l;let e=i`<section class="card"><h2>${r.tr("Players")}</h2>${Ws(s,t)}</section>`,n=(l=t.round)!=null&&l.boards.some(u=>u.is_mine)?null:t.summary,o=t.standings.length>0?Ze(t,t.standings):c,a=t.standings.length<=ze;return i`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label=${r.tr("Scores")} ?hidden=${!t.round}>
${Hs(s,t,Xe)}
${a?o:c}
${n?Ls(s,n):c}
${a?c:o}
${t.round?e:c}
</div>
${sn(s,t)}
</div>`}function Ze(s,t){let e=t.map(o=>i`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${v(o)}
<span class="total">${o.total}</span>
</li>`),n=s.top_only?0:s.standings.length-t.length;return i`
<section class="card">
<h2>${r.tr("Standings")} <small class="help">${s.standings_caption}</small></h2>
<ol class="people standings">${e}</ol>
${n>0?i`<p class="shortened">${G(n)}</p>`:c}
</section>`}function tn({speaker:s,text:t}){return i`<p><strong translate="no">${s}</strong> <bdi>${t}</bdi></p>`}function sn(s,t){let e=t.chat.map(tn),n=t.settings.muted?r.tr("The owner has muted the chat."):r.tr("The owner has muted you."),o=i`
<form @submit=${a=>nn(s,a)}>
<input name="text" aria-label=${r.tr("Message")} placeholder=${r.tr("Say something")} required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">${r.trc("a button","Send")}</button>
</form>`;return i`
<section class="card chat">
<h2>${r.tr("Chat")}</h2>
<div id="chat-log" role="log" tabindex="0" aria-label=${r.tr("Chat")}
?data-long=${e.length>Qe}>${e}</div>
${en(s)}
${t.chat_audience&&f(t,"say")?i`<p class="help">${t.chat_audience}</p>`:c}
${f(t,"say")?o:c}
${t.chat_muted?i`<p class="muted">${n}</p>`:c}
</section>`}function en({notice:s,panelShown:t}){return!t||(s==null?void 0:s.tone)!=="bad"?c:i`<p class="notice bad">${s.text}</p>`}async function nn(s,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",s.notify(null),!await s.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}function qr(s,{rules:t},e){let n=[...e.proposals].reverse().map(({name:o,code:a,command:l})=>i`
<li>
<bdi class="name">${o}</bdi>
${x(t,[...a])}
${l?on(s,o,l):c}
</li>`);return i`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">${r.trc("a heading: rows","Proposed")}</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function on(s,t,e){return i`
<button class="small" data-action="take" data-subject=${e.code}
aria-label=${r.tr("Take {name}'s row",{name:t})}
@click=${()=>s.send(e)}>${r.trc("a button: play a proposed row","Take")}</button>`}var rn={yes:"✓",maybe:"?",no:"×"},an={yes:r.tr("yes"),maybe:r.tr("maybe"),no:r.tr("no")},ln=8;function Ks(s,{symbols:t}){let e=t.map(({symbol:o})=>i`
<th scope="col">
<span class="pegs" role="img" aria-label=${V(s,o)}>
${U(s,o)}
</span>
</th>`),n=t[0].places.map((o,a)=>i`
<tr>
<th scope="row">${r.tr("Place {number}",{number:a+1})}</th>
${t.map(({places:l})=>cn(l[a]))}
</tr>`);return i`
<div class="fact-grid" tabindex="0" role="group" aria-label=${r.tr("Facts")}
?data-narrow-columns=${t.length>ln}>
<table>
<thead><tr><th scope="col">${r.tr("Facts")}</th>${e}</tr></thead>
<tbody>
<tr><th scope="row">${r.tr("How many")}</th>${t.map(({count:o})=>i`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function cn(s){return i`
<td data-verdict=${s}><span role="img" aria-label=${an[s]}>${rn[s]}</span></td>`}function Qr(s){let{title:t,progress:e,rules:n,facts:o}=s;return i`
<section class="presentation" aria-labelledby="presentation-title" .style=${Vt(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${e}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>C}
?data-by-place=${n.by_place}>
${un(s)}
<ol class="rows" tabindex="0" aria-label=${r.tr("Guesses")}>${dn(s)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label=${r.tr("Remarks")}>
${hn(s)}
${o?Ks(n,o):c}
</div>
</section>`}function un({rules:s,secret:t}){return i`
<div class="secret" role="group" aria-label=${r.tr("The code")}
data-state=${t?"revealed":"hidden"}>
${x(s,t?[...t]:Array(s.pegs).fill(K))}
</div>`}function dn({rules:s,rows:t,steps:e,cited_rows:n}){let o=t.map((a,l)=>j(s,a,l+1,{isCited:n.includes(l+1),isDiscussed:l===t.length-1}));for(;o.length<e;)o.push(Y(s,o.length+1));return o}function hn({rules:s,remarks:t}){let e=t.map(({text:n,tone:o})=>i`<p class=${o}>${y(s,n)}</p>`);return i`<div class="remarks">${e}</div>`}export{Pn as a,rt as b,fs as c,$s as d,gs as e,qn as f,ut as g,Ss as h,ks as i,_s as j,fe as k,vs as l,Oo as m,Uo as n,Ns as o,Do as p,N as q,Bs as r,xi as s,Fs as t,qi as u,Ie as v,Be as w,De as x,Yi as y,qe as z,sr as A,ir as B,He as C,We as D,mr as E,Hs as F,Ws as G,Rr as H,Ze as I,tn as J,qr as K,Ks as L,Qr as M,un as N,dn as O,hn as P};
