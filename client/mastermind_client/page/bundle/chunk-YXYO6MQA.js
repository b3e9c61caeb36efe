import{$ as Ft,A,Aa as C,B as At,Ba as Y,C as D,Ca as Qt,D as q,Da as j,E as k,Ea as Xt,F as Et,G as st,Ga as Zt,H as Lt,Ha as L,I as Rt,Ia as ts,J as E,Ja as ss,K as It,Ka as es,L as Mt,La as ns,N as Bt,Na as ot,Oa as os,Pa as is,Qa as rs,R as Dt,Ra as y,S as qt,Sa as it,Ta as as,U as _,Ua as cs,V as H,W as Ht,X as W,Xa as ls,Y as Wt,Z as v,b as vt,ba as F,ca as K,da as w,e as i,ea as Kt,g as l,ga as Gt,h as Ot,i as xt,ia as G,ja as et,ka as U,l as a,la as V,m as B,ma as O,oa as Ut,p as m,pa as Vt,q as tt,qa as Yt,ra as x,ta as nt,ua as jt,v as Ct,w as Nt,x as P,xa as Jt,y as Tt,ya as zt,z as Pt}from"./chunk-YTMG2MSN.js";function us(s,t){let{refusal:e}=s,{known:n}=t,o=()=>s.changePerson(),r=i`
<button class=${n?"":"primary"} @click=${()=>_("type",{onChange:o})}>
${a.tr("I have a card")}
</button>`,c=i`
<p>${a.tr("This room is for the members of a club. To come in, use the card that its leader gave you.")}</p>
${Wt()}`;return i`
${n?l:c}
${n&&e?i`<p class="bad" role="alert">${e.message}</p>`:l}
${n&&!t.isCardSeated?Fs(s,n):l}
${n&&P(n.card)?W(o):r}`}function Fs(s,{card:t,name:e}){let{isKnocking:n}=s;return P(t)?i`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>${w(a.tr("Play as {name}"),e)}</span>
</button>
<button ?disabled=${n} @click=${()=>s.knock({name:e,watch:!0})}>
${a.trc("a button","Watch")}
</button>`:i`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>${w(a.tr("Come in as {name}"),e)}</span>
</button>`}function Cn(s){return i`
<div class="outside">
<header><a href="/">${Ht()}<span class="unseen">${a.tr("front page")}</span></a></header>
<main class="card">${Ks(s)}</main>
<footer class="corner">${H()}</footer>
</div>`}function Ks(s){return s.stage==="shut out"?Xs(s):s.stage==="door"?Us(s):s.stage==="who"?Qs(s):i`
${ds(s)}
<p class="muted">${a.tr("Connecting…")}</p>
${k(s.connection)}`}function ds({code:s}){return i`<h1>${B(a.tr("Room {room}"),{room:i`<span class="code">${s}</span>`})}</h1>`}function Gs(s){let t=i`<span translate="no" dir="auto">${s.owner}</span>`;return i`<p class="muted">${s.owner?[t," · "]:l}${Gt(s)}</p>`}function Us(s){let{listing:t,visitor:e}=s;return i`
${ds(s)}
${t?Gs(t):l}
${k(s.connection)}
${e==null?void 0:e.seats.map(n=>Ys(s,n))}
${e&&(t!=null&&t.members_only)?us(s,e):Vs(s)}
${zt()}
<a class="quiet" href="/">${a.tr("See the open rooms")}</a>`}function Vs(s){let{visitor:t}=s;return i`
${t!=null&&t.isCardSeated?i`<h2>${a.tr("Or are you someone else?")}</h2>`:l}
${js(s)}
${t?zs(s,t):l}`}function Ys(s,t){return i`
<button class="primary" ?disabled=${s.isKnocking} @click=${()=>s.knock(t)}>
<span>${w(a.tr("Carry on as {name}"),t.name)}</span>
</button>`}function js(s){let{listing:t,refusal:e,visitor:n,isKnocking:o}=s,r=n==null?void 0:n.isCardSeated,c=(t==null?void 0:t.password)??!0,u=e!==null&&(t!==null||e.code!=="password_required"),d=i`
<label class="field">${a.tr("Name")}
<input name="name" required ?autofocus=${!r} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${s.name}>
</label>`,p=i`
<label class="field">${a.tr("Password")}
<input name="password" type="password" autocomplete="off" .value=${s.password}>
</label>`,h=i`
<button class=${r?"":"primary"} name="play" ?disabled=${o}>
${a.trc("a button","Play")}
</button>`;return i`
<form class="stack" @submit=${g=>Js(s,g)}>
${n?d:l}
${c?p:l}
${u?i`<p class="bad" role="alert">${e.message}</p>`:l}
${n?h:l}
<button name="watch" formnovalidate ?disabled=${o}>${a.trc("a button","Watch")}</button>
</form>`}function Js(s,t){var n;t.preventDefault();let e=new FormData(t.target);s.answer({name:String(e.get("name")??"").trim(),password:String(e.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function zs(s,t){let e=o=>_(o,{onChange:()=>s.changePerson()}),n=!!(t.card||t.name);return i`
<div class="tools">
<button @click=${()=>e("type")}>${a.tr("I have a card")}</button>
${n?i`<button @click=${()=>e("forget")}>${a.tr("Not me")}</button>`:l}
</div>`}function Qs(s){var e;let t=(e=s.visitor)==null?void 0:e.name;return i`
<h1>${w(a.tr("Are you {name}?"),t)}</h1>
<p role="alert">${w(a.tr("{name} was the last to play on this device."),t)}</p>
${k(s.connection)}
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!1)}>
<span>${w(a.tr("Yes, but call me {name}"),s.name)}</span>
</button>
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!0)}>
${a.tr("No, I am someone else")}
</button>
<button @click=${()=>s.returnToDoor()}>${a.trc("a button","Back")}</button>`}function Xs(s){let{title:t,text:e,retry:n}=Zs(s),o=i`
<button class="primary" @click=${()=>s.tryAgain()}>${n}</button>`;return i`
<h1>${t}</h1>
<p role="alert">${e}</p>
${n?o:l}
<a class="button ${n?"":"primary"}" href="/">${a.tr("See the open rooms")}</a>`}function Zs({code:s,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:a.tr("You are playing somewhere else"),text:a.tr("Your seat in room {room} is open in another tab, or on another device.",{room:s}),retry:a.tr("Play here")};case"unknown_room":return{title:a.tr("There is no room {room}",{room:s}),text:a.tr("It may have closed. Check the code with the host, or choose an open room.")};case"room_closed":return{title:a.tr("Room {room} has closed",{room:s}),text:a.tr("Thanks for playing.")};case"removed":return{title:a.tr("You were removed"),text:a.tr("The owner removed you from room {room}.",{room:s})};default:return{title:a.tr("Cannot enter room {room}",{room:s}),text:(t==null?void 0:t.message)??"",retry:a.tr("Try again")}}}var hs=10;function rt({text:s,tone:t,ticking:e,deadline:n},o){if(n===null)return i`<span class="status ${t}">${s}</span>`;let r=i`<span class="time">${at(n-o)}</span>`;return i`<span class="status ${t}">${B(e,{time:r})}</span>`}function ps({connection:s,now:t},{status:e}){return rt(s.failures>0?{...e,deadline:null}:e,t)}function ms({name:s,closeness:t}){if(t===null)return l;let{share:e,text:n,brief:o}=t;return i`
<div class="closeness" role="meter" aria-label=${a.tr("How close {name} is",{name:s})}
aria-valuetext=${n} aria-valuenow=${Math.round(e*100)}>
<span class="track"><span class="fill" .style=${`--share: ${e}`}></span></span>
<span class="left">${o}</span>
</div>`}function fs({connection:s,now:t},{clock:e}){if(e===null||s.failures>0)return l;let{label:n,deadline:o,since:r,stopped_at:c}=e,u=c??0;return o!==null?u=o-t:r!==null&&(u=Math.floor(t-r)),i`
<div class="round-clock" role="timer" ?data-urgent=${o!==null&&u<=hs}>
<bdi>${n}</bdi> <strong>${at(u)}</strong>
</div>`}function J(s,t){return s===null?l:i`
<span class="clock" role="timer" aria-label=${a.tr("Time left")}
?data-urgent=${s-t<=hs}>${at(s-t)}</span>`}function at(s){let t=Math.max(0,Math.ceil(s));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var te={text:a.tr("It is your turn in the game."),isAwaited:!0},se={text:a.tr("A board is being presented."),isAwaited:!0},ee={text:a.tr("A round is being played."),isAwaited:!1};function ct({view:s,isComposing:t}){return s!=null&&s.presentation?se:!(s!=null&&s.round)||s.round.over?null:t&&s.question.kind!=="propose"?te:ee}function Mn(s){let t=null,e=null;return()=>{var c;let n=ct(s),o=document.querySelector("dialog[open] .news");o===null?t=n:(n!==t||(c=s.sheet)!=null&&c.isReview||s.app.activity)&&(t=null);let r=n===t?null:n;o&&Ot(r?ne(s,r):l,o),r&&r!==e&&(o==null||o.scrollIntoView({block:"nearest"})),e=r}}function ne(s,t){var n;let e=()=>{document.querySelectorAll("dialog").forEach(o=>o.close()),s.show(null)};return i`
<div class="round-news" ?data-awaited=${t.isAwaited}>
<p role="alert">${t.text}</p>
${s.connection.failures===0?J(((n=s.view)==null?void 0:n.my_deadline)??null,s.now):l}
<button @click=${e}>${a.tr("Go there")}</button>
</div>`}var R=class{pass={};seats=[];known=null;#t;#s;constructor(t,e){this.#t=t,this.#s=e}get card(){return this.pass.card??this.#e}get cards(){let t=[this.#e,...this.#n.map(({card:e})=>e)];return[...new Set(t.flatMap(e=>e??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats,this.known??{}].some(({card:e})=>e&&!t.includes(e))}get name(){return(this.card===this.#e?m.recall("name"):this.pass.name)??""}get visit(){return Rt(this.#t)}findPass(){let t=this.visit.card??this.#e;this.pass=this.#n.find(e=>!e.card||e.card===t)??{}}async findSeats(){let t=[],e=null;for(let n of this.cards){let{refusal:o,name:r,given_name:c}=await this.#c(n);if((o==null?void 0:o.code)==="bad_card")this.doWithout(n,o);else{if(o)return o;r&&t.push({card:n,name:r})}c&&n===this.card&&(e={card:n,name:c})}return this.known=e,this.seats=t,null}async followRenaming(){this.pass.card&&await this.#c(this.pass.card)}arrive(t,{name:e,password:n}){var u;let{server:o,token:r,card:c=this.pass.card}=t;if(r)It({...t,card:c});else{let d={name:e??((u=this.visit.watching)==null?void 0:u.name)??"",password:n};Nt(t),st(this.#t,{card:c,server:o}),E(this.#t,{card:c,watching:d})}this.findPass(),e&&this.keepName(e)}keepName(t){this.card===this.#e?m.remember("name",t):this.#i({name:t});let{card:e,watching:n}=this.visit;n&&E(this.#t,{card:e,watching:{...n,name:t}})}resumeVisit(){E(this.#t,{card:this.pass.card,seated:!0})}endVisit(){E(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#i({token:void 0,formerToken:t}),this.endVisit()}doWithout(t,e){t===this.#e&&Tt(this.#s.server,e),Lt(this.#t,t),this.findPass()}get#e(){return Ct(this.#s.server)}get#n(){let{server:t}=this.#s;return Et(this.#t).filter(e=>!e.card||e.server===t)}#i(t){this.pass={...this.pass,...t},st(this.#t,{card:this.pass.card,...t})}async#c(t){let e=await this.#s.hello({card:t,room:this.#t});return e.banned&&t===this.card?this.keepName(""):e.given_name&&t===this.card&&this.keepName(e.given_name),e}};var oe=2e3,$s=["rate_limited","storage_failed","too_many_attempts"],gs=["password_required","wrong_password","banned","not_member"],ie=["bad_name","too_long","room_locked","room_full",...gs,...$s],re={code:"bad_token",message:a.tr("Your seat is gone. You can join again.")},z=class{stage="connecting";listing=null;refusal=null;club;screenKey;#t=null;#s=null;#e=0;#n;#i;constructor(t,e,n,{isBigScreen:o,onOutside:r}){this.app=t,this.code=e,this.connection=n,this.#i=r,this.visitor=o?null:new R(e,n),this.#n=Bt(e);let c=vt();o&&c&&m.remember(`big-screen:${e}`,{password:c});let u=this.visitor?this.visitor.visit.watching:m.recall(`big-screen:${e}`);this.password=(u==null?void 0:u.password)??"",addEventListener("storage",this.#p)}close(){clearTimeout(this.#e),removeEventListener("storage",this.#p)}get isKnocking(){return this.#t!==null}get name(){var t,e,n;return((t=this.#s)==null?void 0:t.name)??((e=this.visitor)!=null&&e.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}get bigScreenPath(){return this.screenKey?`/${this.code}/watch#key=${this.screenKey}`:this.club?null:`/${this.code}/watch`}takeListing(t){t?(this.listing=t,this.#a("door",this.refusal),this.#c()):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:e}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:e}):m.remember(`big-screen:${this.code}`,{password:e}),this.club=t.club,this.screenKey=t.screen_key,this.#t=null,this.#s=null,this.#n=!1}answer({name:t,password:e,watch:n}){var p;let{visitor:o}=this,r=((p=this.#s)==null?void 0:p.name)===t?this.#s.isNewcomer:void 0,c=o!=null&&o.isCardSeated?t!=="":r,u=o!=null&&o.card?o.name:"",d=t&&u&&t.toLowerCase()!==u.toLowerCase();this.password=e,this.#s={name:t,watch:n,isNewcomer:c},d&&c===void 0?this.#a("who",null):this.knock(this.#s)}answerWho(t){this.#s&&(this.#s.isNewcomer=t,this.knock(this.#s))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new R(this.code,this.connection),this.password="",this.#s=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#h()}tryAgain(){var t,e;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((e=this.visitor)==null||e.resumeVisit()),this.#h()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go(this.screenKey?`/club/${this.club}`:"/")}async enter(){let{visitor:t,password:e}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#o({role:"spectator",screen:!0,password:e});return}t.findPass();let{seated:n,watching:o}=t.visit,{card:r,token:c}=t.pass;this.#t?await this.#u(t,this.#t):o&&r?await this.#o({role:"spectator",name:o.name||void 0,card:r,password:e}):c&&(n||!r)?await this.#o({token:c,card:r}):await this.#l()}shutOut(t){var e,n,o;this.connection.stop(),t.code==="removed"?((e=this.visitor)==null||e.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((o=this.visitor)==null||o.endVisit()),t.code==="unknown_room"&&m.recall("last-room")===this.code&&m.remember("last-room",null),this.#a("shut out",t)}#c(){var n;let{visitor:t}=this,e=this.#n&&((n=this.listing)!=null&&n.members_only)?t==null?void 0:t.known:null;this.#n=!1,e&&(t!=null&&t.isCardSeated)?this.knock(e):e&&this.knock({name:e.name,watch:!1})}async#l(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#u(t,e){let n=await t.findSeats(),{password:o}=this;if(n)this.#r(n);else if("card"in e)await(t.seats.some(({card:c})=>c===e.card)?this.#o({card:e.card}):this.#d());else if(e.watch){let r=e.isNewcomer?void 0:t.card;await this.#o({role:"spectator",name:e.name||void 0,card:r,password:o})}else if(e.isNewcomer)await this.#o({name:e.name,password:o});else if(t.isCardSeated)this.#d();else{let{card:r,pass:c}=t;await this.#o({name:e.name,password:o,card:r,former_token:c.formerToken})}}#d(){this.#t=null,this.#a("door",null)}async#o(t){var c;let{card:e,token:n,password:o}=t,r=await this.connection.request({...t,type:"join",room:this.code,password:o||void 0,features:Pt});e&&(r==null?void 0:r.code)==="bad_card"?(n||(c=this.visitor)==null||c.doWithout(e,r),await this.#o({...t,card:void 0})):r&&this.#r(r)}#r(t){var n,o,r;if(t===A)return;let e=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#s)!=null&&n.isNewcomer)&&(this.#s=null,(o=this.visitor)==null||o.keepName("")),t.code==="bad_token"?((r=this.visitor)==null||r.giveUpSeat(),this.refusal=re,this.#l()):!e&&$s.includes(t.code)?this.#e=setTimeout(()=>this.connection.start(),oe):t.code==="not_member"&&this.visitor===null?this.shutOut(t):(e?ie:gs).includes(t.code)?e||this.visitor===null?this.#a("door",t):(this.visitor.endVisit(),this.refusal=t,this.#l()):this.shutOut(t)}#h(){this.#t=null,this.connection.start(),this.#a("connecting",null)}#a(t,e){this.stage=t,this.refusal=e,this.#i(),this.app.redraw()}#p=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};async function ws(s,t){var u,d;let e=s.view;s.show(null);let n=await s.app.play([t],s.connection),{view:o}=s,r=(o==null?void 0:o.renamed_at)===(e==null?void 0:e.renamed_at),c=((u=o==null?void 0:o.round)==null?void 0:u.number)===((d=e==null?void 0:e.round)==null?void 0:d.number);return n&&r&&c&&s.sheet===null&&!ct(s)}function lt(s,t){if(s.view===null)return;let{page:e,retry:n}=t,{rules:o}=s.view;s.notice=null;let r=e.details.length>0,c=()=>r&&s.detailsShown?e.details:e.lines,u=()=>{var h;s.detailsShown=!s.detailsShown,s.app.redraw(),(h=document.querySelector("#sheet .sheet-body"))==null||h.scrollTo({top:0})},d=()=>i`
<button @click=${u}>
${s.detailsShown?a.tr("Hide the details"):a.tr("Show the details")}
</button>`,p=async h=>{n&&await ws(s,{...n,turn:h})&&(lt(s,t),cs(h))};s.show({title:e.title,mayHoldNames:!0,isReview:!!n,draw:()=>i`
<div class="page" tabindex="0" role="document">
${c().map(h=>as(o,h,p))}
</div>
${r?d():l}`})}function ut(s){var t;return!!(s!=null&&s.solo&&((t=s.round)!=null&&t.over))}function bs(s,t){return ut(s)?i`
<a class=${t} href="/daily">${a.tr("Today's code")}</a>
<a class=${t} href="/learn">${a.tr("Learn")}</a>
<a class=${t} href="/puzzle">${a.tr("Puzzles")}</a>
<a class=${t} href="/stats">${a.tr("Statistics")}</a>`:l}var ae=250,ce=8,le=["guess","code","propose"],ys=class{view=null;draft=new ot(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#s=!1;#e=new Set;#n=!1;#i=0;#c;constructor(t,e,{isBigScreen:n}){this.app=t,this.code=e,this.connection=new At({opened:()=>this.#a(),received:r=>this.#p(r),failed:()=>t.redraw(),dismissed:r=>this.admission.shutOut({code:r,message:""})});let o=()=>{var r;(r=t.activity)==null||r.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new z(t,e,this.connection,{isBigScreen:n,onOutside:o}),this.connection.start(),this.#c=setInterval(()=>this.#h(),ae),document.title=`${a.tr("Room {room}",{room:e})} · Mastermind`}close(){this.connection.stop(),clearInterval(this.#c),this.admission.close(),ut(this.view)&&Mt(this.code)}get now(){return Date.now()/1e3+this.#i}get isComposing(){var t;return le.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var e;return(((e=this.view)==null?void 0:e.announcements)??[]).filter(({seq:n})=>this.#t.some(o=>o.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(m.remember(this.#r,null),this.admission.leave())}async send(t){var r,c;let e=JSON.stringify(t);if(this.#e.has(e))return!1;this.#e.add(e);let n=this.#s?await this.connection.request(t):A;this.#e.delete(e);let o="turn"in t&&t.turn!==((c=(r=this.view)==null?void 0:r.question.command)==null?void 0:c.turn);return n&&!o&&this.notify(q(n)),n===null}edit(t){var e;t(this.draft),this.#n=!1,((e=this.notice)==null?void 0:e.tone)==="bad"&&(this.notice=null),this.#o(),this.app.redraw()}answer(){var e,n;let t=(e=this.view)==null?void 0:e.question.command;!t||this.draft.sent||this.#n&&this.#l||(this.isComposing?this.#l?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#d(t):(this.notice=null,this.secretShown=!1,this.edit(o=>o.commit(t)),this.#n=!0,this.#u()):this.send(t))}get#l(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#u(){let t=this.draft.sent;if(t===null||!this.#s)return;let e=await this.connection.request(t);e&&e!==A&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify(q(e)))}async#d(t){await this.send({...t,code:this.draft.code})&&(this.edit(e=>e.beginRow()),this.#n=!0)}#o(){var t;(t=this.view)!=null&&t.seat&&(m.remember(this.#r,{...this.draft,hint:null}),tt.remember(this.#r,this.draft.hint))}get#r(){var e;let t=(e=this.admission.visitor)==null?void 0:e.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var o,r,c;let t=this.#t.length>0;this.#t=this.#t.filter(({until:u})=>u>this.now);let e=((o=this.view)==null?void 0:o.players.map(u=>u.status))??[],n=((c=(r=this.view)==null?void 0:r.round)==null?void 0:c.clock)||e.some(({deadline:u})=>u!==null);(t||n)&&this.app.redraw()}#a(){this.#s=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#i=t.now-Date.now()/1e3,this.#f(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#m(t.text):t.type==="error"?this.notify(q(t)):t.type==="page"?lt(this,t):t.type==="file"&&Dt(t)}#m(t){let{view:e}=this;e&&(this.notice=null,this.edit(n=>n.keepHint(t,e)))}#f(t){var n;let e=this.view;this.view=t,this.admission.stage="inside",e===null&&(this.draft=new ot(t.seat?m.recall(this.#r):null),this.draft.hint=tt.recall(this.#r)),t.renamed_at>((e==null?void 0:e.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#o(),e&&this.#g(e,t),this.#s||(this.#s=!0,this.#$(e)),Kt(()=>this.app.redraw())}#$(t){var e,n,o;this.notice===D&&(this.notice=null),this.#u(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((e=t.round)==null?void 0:e.number)===((o=(n=this.view)==null?void 0:n.round)==null?void 0:o.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#g(t,e){var h,g,S,T,$,wt,bt,yt,St,kt,_t;(((h=t.round)==null?void 0:h.number)!==((g=e.round)==null?void 0:g.number)||((S=t.round)==null?void 0:S.over)!==((T=e.round)==null?void 0:T.over))&&(this.notice=null,this.secretShown=!1);let n=(($=e.round)==null?void 0:$.over)&&!((wt=t.round)!=null&&wt.over),o=(bt=e.round)==null?void 0:bt.just_solved;(n||o&&o!==((yt=t.round)==null?void 0:yt.just_solved))&&(this.#t=[]),e.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(St=this.sheet)!=null&&St.mayHoldNames?null:this.sheet),JSON.stringify(e.question.command)!==JSON.stringify(t.question.command)&&((kt=this.notice)==null?void 0:kt.tone)==="bad"&&(this.notice=null),(e.question.kind!==t.question.kind&&this.isComposing||e.presentation&&!t.presentation)&&(this.panelShown=!1);let u=((_t=x(t.announcements))==null?void 0:_t.seq)??0,d=this.now+ce,p=e.announcements.filter(({seq:Z})=>Z>u);p.length>0&&(this.#t=p.map(({seq:Z})=>({seq:Z,until:d}))),JSON.stringify(e.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var ue=a.tr("Scan it with a phone's camera, on the same network."),de=a.tr("Scan it with a phone's camera, or send the link to a friend.");async function Ss(s){try{return await(await fetch(`/${s}/invitation.json`)).json()}catch{return{address:`${location.origin}/${s}`,qr:[]}}}function he(s){return i`
${qt(s.qr,a.tr("QR code for {address}",{address:s.address}))}
<p class="address">${s.address}</p>`}async function ks(s){let t=await Ss(s.code),e=t.public?de:ue;s.show({title:a.tr("Invite to room {room}",{room:s.code}),draw:()=>{var n;return i`
<div class="invitation">
${he(t)}
<p class="muted">${((n=s.view)==null?void 0:n.door.closed)||e}</p>
${ls({url:t.address})}
${dt(s)}
</div>`}})}function dt({admission:{bigScreenPath:s}}){return s?i`<a class="button" href=${s} target="_blank">${a.tr("Open the big screen")}</a>`:l}async function _o(s){s.invitation=await Ss(s.code),s.app.redraw()}function I(s,{rules:t},e,n=a.tr("The code")){let o=pe(s,e),r=Ut(t,e);o&&s.secretShown?r=o:o&&(r=o.map(h=>h===et?et:G));let c=e.state==="typing"&&s.isComposing&&s.draft.sent===null,u=(h,g)=>U(t,h,{onClick:c?()=>s.edit(S=>S.takeBack(g)):void 0}),p=i`
<button class="small" @click=${h=>{h.stopPropagation(),s.toggleSecret()}}
aria-label=${s.secretShown?a.tr("Hide the code"):a.tr("Show the code")}>
${s.secretShown?a.trc("a button","Hide"):a.trc("a button","Show")}
</button>`;return i`
<div class="secret" role="group" aria-label=${n} data-state=${e.state}>
${O(t,r,u)}
${o?p:i`<bdi class="caption">${e.caption}</bdi>`}
</div>`}function pe({draft:s},t){return t.state==="typing"?s.sent?[...String(s.sent.code)]:s.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Io(s,t,e,n){let{rules:o}=t,r=n.is_mine&&s.isComposing&&t.question.kind!=="code",c=(d,p)=>s.edit(h=>h.toggleHeld(d,p)),u=n.rows.map((d,p)=>{var h;return Y(o,d,p+1,{highlights:n.is_mine?(h=s.draft.hint)==null?void 0:h.highlights:[],onPegClick:r&&d===ht(t)?c:void 0})});for(r&&(s.draft.sent&&u.push(Qt(o,String(s.draft.sent.code),u.length+1,a.tr("sending…"))),u.length<o.guesses&&u.push(ss(s,o,u.length+1,s.draft.sent?"":t.question.label)));u.length<o.guesses;)u.push(j(o,u.length+1));return i`
<section class="board" data-measured aria-label=${e.featured_title}
?data-wide=${o.pegs>C} ?data-by-place=${o.by_place}>
${I(s,t,e.code)}
<ol class="rows" tabindex="0" aria-label=${a.tr("Guesses")}>${u}</ol>
</section>`}function ht(s){var e;let t=(e=s.round)==null?void 0:e.boards.find(n=>n.is_mine);return t&&x(t.rows.filter(n=>n.code!==null))}function N({round:s}){return s==null?void 0:s.boards.find(t=>t.seat===s.featured)}function Fo(s){return s.admission.screenKey?i`
<div class="card">
${vs(s,"primary")}
<div class="choices">${dt(s)}${Os(s)}</div>
</div>`:l}function _s(s){var n;let{admission:t}=s;return t.screenKey?[vs(s,""),Os(s)]:t.club&&P((n=t.visitor)==null?void 0:n.card)?W(()=>t.changePerson()):l}function vs(s,t){return i`<button class=${t} aria-haspopup="dialog" @click=${async()=>{let{app:n,admission:o,code:r,connection:c}=s;s.show(null);let{showClassList:u}=await n.part("club");o.club&&c.isOpen&&await u(n,o.club,r)}}>${a.tr("Class list")}</button>`}function Os({admission:s,view:t}){return i`
<a class="button" href="/club/${s.club}" target=${t!=null&&t.leaving?"_blank":l}>
${a.tr("Club page")}
</a>`}var pt=["previous","next","name","back"];function f(s,t){return s.offers.find(e=>e.action.word===t)}function Q(s,t){var e;return(e=f(s,"show"))==null?void 0:e.choices.find(({command:n})=>n.seat===t.seat)}function xs(s){return pt.flatMap(e=>f(s,e)??[]).filter(({command:e})=>(e==null?void 0:e.type)!=="look")}function b({action:s,label:t}){return t||s.label}function Cs(s){let t=()=>{var e;return s.view&&os(s,s.view.rules,((e=ht(s.view))==null?void 0:e.code)??"",()=>s.show(null))};s.show({title:a.tr("Hold pegs"),draw:t})}function Ns(s){let t=()=>s.view&&is(s,s.view.rules,()=>s.show(null));s.show({title:a.tr("Cross off"),draw:t})}function Ts(s){var e,n;let t=()=>{var o;return(o=s.view)!=null&&o.summary?As(s,s.view.summary):l};s.show({title:((n=(e=s.view)==null?void 0:e.summary)==null?void 0:n.title)??"",draw:t})}function Ps(s,t){return i`
<section class="card"><h2>${t.title}</h2>${As(s,t)}</section>`}function As(s,{remarks:t,boards:e,pending:n}){var r;let o=(r=s.view)==null?void 0:r.rules;return i`
<div class="summary">
${t.map(({text:c,tone:u})=>i`<p class=${u}>${o&&y(o,c)}</p>`)}
${n?i`<p class="muted">${n}</p>`:l}
${e.length>0?i`<ul>${e.map(c=>me(s,c))}</ul>`:l}
</div>`}function me(s,{name:t,reason:e,command:n}){let o=()=>{s.panelShown=!1,s.show(null),n&&s.send(n)},r=i`
<button class="small" aria-label=${a.tr("Present {name}'s board",{name:t})} data-subject=${t}
@click=${o}>${a.trc("a button: show to everyone","Present")}</button>`;return i`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${e}</span></p>
${n?r:l}
</li>`}function M(s,{question:t,chosen:e,detail:n,answers:o}){let r=o.map(({label:c,proceed:u})=>i`<button class="danger" @click=${u}>${c}</button>`);s.show({title:t,mayHoldNames:!0,draw:()=>i`
${e?i`<p class="strong"><bdi>${e}</bdi></p>`:l}
${n?i`<p>${n}</p>`:l}
<div class="choices">
<button @click=${()=>s.show(null)}>${a.tr("Cancel")}</button>
${r}
</div>`})}var Ls=["review","details"],fe=[...Ls,"export"],$e=12,Es={text:a.tr("Thinking…"),tone:"muted"},ge=new Map([["hold",Cs],["cross",Ns],["settings",we],["summary",Ts]]);async function we(s){s.connection.isOpen?await(await s.app.part("settings")).showSettings(s):s.notify(D)}function Rs(s,t){let{action:e,command:n,choices:o}=t;s.show(null);let r=ge.get(e.word);r?r(s):e.word==="play"&&n===null?s.admission.returnToDoor():e.word==="hint"&&n?Is(s,{...n,guess:s.draft.isFull?s.draft.code:""}):n&&o.length===0?mt(s,t,{label:"",command:n}):Ls.includes(e.word)&&o.length===1?mt(s,t,o[0]):be(s,t)}function be(s,t){let e="",n=u=>{e=u.target.value.trim().toLowerCase(),s.app.redraw()},o=a.trc("a search box","Find"),r=i`<input type="search" aria-label=${o} placeholder=${o} dir="auto" @input=${n}>`,c=()=>{let d=t.choices.filter(({label:h})=>h.toLowerCase().includes(e)).map(h=>i`
<button @click=${()=>mt(s,t,h)}><bdi>${h.label}</bdi></button>`),p=i`<p class="muted">${a.tr("There is nothing to choose from.")}</p>`;return i`
${t.choices.length>$e?r:l}
${d.length>0?i`<div class="choices">${d}</div>`:p}`};s.show({title:b(t),draw:c,mayHoldNames:!0})}function mt(s,t,e){let{command:n}=e;t.asks_for?ye(s,t,e):t.action.warning?Se(s,t,e):fe.includes(t.action.word)?(s.detailsShown=t.action.word==="details",Is(s,n)):ft(s,t,n)}async function Is(s,t){s.show(null),s.notify(Es),await s.send(t),s.notice===Es&&s.notify(null)}function ye(s,t,{label:e,command:n}){var T;let{asks_for:o,answers:r,fills:c}=t,u=async $=>{s.notice=null,await s.send({...n,[c]:$})&&s.show(null)},d=$=>{$.preventDefault(),u(new FormData($.target).get(c))},p=i`
<label class="field">${o}
<input name=${c} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,h=r.map($=>i`<button type="button" @click=${()=>u($.value)}>${$.label}</button>`),g=i`
<p>${o}</p>
<div class="choices" role="group" aria-label=${o}>${h}</div>`,S=()=>i`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${e}</bdi></p>
${r.length>0?g:p}
${s.notice?i`<p class="bad" role="alert">${s.notice.text}</p>`:l}
${r.length>0?l:i`<button class="primary">${b(t)}</button>`}
</form>`;s.notice=null,s.show({title:b(t),draw:S,mayHoldNames:!0}),(T=document.querySelector("#sheet form input, #sheet form button"))==null||T.focus()}function Se(s,t,{label:e,command:n}){let{extra:o}=t,r=t.warning||t.action.warning,c=[{label:b(t),proceed:()=>ft(s,t,n)}];if(o){let u=()=>ft(s,{...t,then:o.command},n);c.push({label:o.label,proceed:u})}e?M(s,{question:b(t),chosen:e,detail:r,answers:c}):M(s,{question:r,answers:c})}async function ft(s,{then:t},e){s.notice=null,s.show(null),await s.send(e)&&t&&await s.send(t)}var ke=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],_e=["review","export"],ve=["shuffle","move","computer","settings","swap"],Oe=["previous","next"],xe=3;function gi(s,t){let e=$t(t).map(n=>gt(s,n));return i`
${t.leaving?Ce(s,t):l}
${e.length>0?i`<div class="tools">${e}</div>`:l}
${s.isComposing?es(s,t.rules):l}
${Ne(s,t)}`}function Ce(s,t){let e=N(t),n=e&&Zt(e)&&Q(t,e);return n?i`<button @click=${()=>s.send(n.command)}>${a.tr("Open the pegs")}</button>`:l}function $t(s){var o,r,c;if(s.presentation)return xs(s);let t=s.round?ke:ve;f(s,"back")&&(t=pt),(o=s.round)!=null&&o.over||(t=t.filter(u=>!_e.includes(u))),((r=s.round)==null?void 0:r.code.state)==="typing"&&(t=t.filter(u=>u!=="cross")),(c=s.round)!=null&&c.over&&L(s.round)&&(t=["computer",...t]);let e=t.flatMap(u=>f(s,u)??[]),n=f(s,"play");return n&&(s.seat===null||s.settings.mode==="duel")&&e.unshift(n),e.slice(0,xe)}function Ne(s,{question:t,presentation:e}){return t.command===null?l:s.isComposing?ns(s,t):i`
<button class=${e?"":"primary"} data-action=${t.kind}
?data-enter=${!e} @click=${()=>s.answer()}>${t.button}</button>`}function Te(s,t){return t==="count"?!!(s!=null&&s.counting):t==="facts"?!!(s!=null&&s.facts):null}function gt(s,t){var r;let{word:e}=t.action,n=e==="next"&&!!((r=s.view)!=null&&r.presentation),o=t.action.warning?"danger":"";return i`
<button data-action=${e} class=${n?"primary":o} ?data-enter=${n}
?data-harmless=${Oe.includes(e)}
aria-pressed=${Te(s.view,e)??l}
@click=${()=>Rs(s,t)}>${b(t)}</button>`}var Bs={title:a.tr("Menu"),draw:()=>l},Pe=["say","details","rules","set","propose","take","invite"],Ae={type:"read",page:"help"};function Ai(s,t){var u;let e=[...$t(t),...Pe.map(d=>f(t,d))];["start","ready"].includes(t.question.kind)&&e.push(f(t,"start"));let n=t.offers.filter(d=>!e.includes(d)),o=i`
<button data-action=${f(t,"invite")?"invite":l}
@click=${()=>ks(s)}>${a.trc("a button","Invite")}</button>`,r=i`<button @click=${()=>Re(s)}>${a.tr("My card")}</button>`,c=i`<a class="button" href="/">${a.tr("Front page")}</a>`;return i`
<div class="choices">
${_s(s)}
${bs(t,"button")}
${n.map(d=>gt(s,d))}
${t.solo||t.settings.local?l:o}
${(u=s.admission.visitor)!=null&&u.card?r:l}
<button @click=${()=>Ee(s)}>${a.tr("How to play")}</button>
<button @click=${()=>Le(s)}>${a.tr("Colors and shapes")}</button>
${t.leaving||t.settings.local?l:c}
<button class="danger" @click=${()=>Ie(s,t)}>${a.trc("a button","Leave")}</button>
</div>
${H()}`}function Ee(s){s.show(null),Jt(()=>s.send(Ae))}function Le(s){s.show(null),Yt()}async function Re(s){var e;s.show(null);let t={server:s.connection.server,card:(e=s.admission.visitor)==null?void 0:e.card};await _("mine",{inRoom:t})}async function Ie(s,t){s.show(null);let e=t.is_match&&t.match_result.length===0;if(t.settings.local&&t.seat!==null)s.app.go("/");else if(t.leaving)Ms(s,a.tr("Leave the room?"),t.leaving);else if(t.seat!==null&&(e||s.isComposing)){let n=e?a.tr("Leave the match?"):a.tr("Leave this round?");Ms(s,n,a.tr("You give up your seat."))}else await s.leave()}function Ms(s,t,e){let n=()=>{s.show(null),s.leave()};M(s,{question:t,detail:e,answers:[{label:a.trc("a button","Leave"),proceed:n}]})}function Hi(s,t){let[e,...n]=t.headline,o=n.map((u,d)=>i`<span>${d>0?` · ${u}`:u}</span>`),r=()=>{xt(),s.togglePanel()},c=i`
<button class="panel-toggle" aria-expanded=${s.panelShown} ?data-unread=${s.unreadChat}
@click=${r}>${s.panelShown?a.tr("Board"):a.tr("Chat")}</button>`;return i`
<header>
<div class="title">
<h1>${e}</h1>
<p class="muted facts-line">${o}</p>
</div>
${s.connection.failures===0?J(t.my_deadline,s.now):l}
${t.solo||t.settings.local?l:c}
${rs(()=>s.show(Bs))}
${k(s.connection)}
${Me(s)}
</header>`}function Me(s){let t=s.announcements.map(({text:e})=>i`<p><bdi>${e}</bdi></p>`);return i`<div class="announcements" aria-live="polite">${t}</div>`}function Yi(s){var o;if(s.presentation){let{title:r,progress:c,remarks:u,rules:d}=s.presentation;return[`${r}, ${c}.`,...u.map(({text:p})=>it(d,p))].join(" ")}let t=[],e=((o=N(s))==null?void 0:o.rows)??[],n=x(e);if(n){let r=[...n.code??""].map(c=>V(s.rules,c));t.push(jt(e.length,r.join(" "),n))}for(let{text:r}of[...s.round_result,...s.match_result])t.push(it(s.rules,r));return s.cover&&t.push(s.question.status),(s.question.kind==="guess"||s.question.kind==="code")&&t.push(s.question.label),t.join(" ")}var Be=2.5;function Qi(s){return i`${s.podium?qe(s.rules,s.podium):l}${De(s)}`}function De(s){let t=[...s.round_result,...s.match_result];return t.length===0?l:i`
<div class="result" ?data-won=${t.some(e=>e.tone==="win")}>
${t.map(e=>i`<p>${y(s.rules,e.text)}</p> `)}
</div>`}function qe(s,{title:t,places:e,awards:n,pending:o}){return i`
<section class="podium" aria-label=${t}>
<ol class="steps">${e.map(He)}</ol>
${o?i`<p class="muted">${o}</p>`:l}
${n.length>0?i`<dl class="awards">${n.map(r=>We(s,r))}</dl>`:l}
</section>`}function He({place:s,name:t,total:e,colors:n}){let o=Math.max(...t.split(" ").map(u=>u.length)),r=Math.max(o,t.length/Be),c=n.map(u=>i`<span .style=${`--team: ${u}`}></span>`);return i`
<li data-place=${s} data-measured>
<bdi class="winners" .style=${`--letters: ${r}`}>${t}</bdi>
${n.length>0?i`<div class="team-colors">${c}</div>`:l}
<div class="step"><strong>${s}</strong> <span>${e}</span></div>
</li>`}function We(s,{title:t,name:e,detail:n}){return i`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${e}</bdi></strong> <span>${y(s,n)}</span></dd>
</div>`}var Fe=6,Ke=3,Ge=4;function rr(s,t,e){let{boards:n,reveal:o}=e,r=n.length>Ge?Ke:Fe,c=n.filter(({seat:d})=>d!==(o==null?void 0:o.seat)).map(d=>X(s,t,d,Math.max(r,d.code?d.rows.length:0))),u=n.find(({seat:d})=>d===(o==null?void 0:o.seat));if(u&&o){let d={...u,rows:o.rows,rows_left_out:0};c.unshift(X(s,t,d,o.rows.length))}return i`
${fs(s,e)}
<section class="board" data-measured aria-label=${a.tr("Boards")}>
${L(e)?l:I(s,t,e.code)}
<div class="small-boards" tabindex="0" role="group" aria-label=${a.tr("Every board")}
?data-pair=${L(e)&&t.rules.pegs<=C}>${c}</div>
</section>`}function X(s,t,e,n){let o=Q(t,e);return i`
<div class="small-board" ?data-solved=${e.solved} ?data-clickable=${o}
@click=${o?()=>s.send({...o.command,passing:!0}):void 0}>
<h2>${v(e)} ${ps(s,e)}</h2>
${F(Ft(t,e))}
${ms(e)}
${e.code?I(s,t,e.code,a.tr("The code for {name}",{name:e.name})):l}
${Xt(t,e,n)}
</div>`}function Ds(s,t,e){var o,r;let n=(o=t.round)==null?void 0:o.boards.find(({code:c,is_mine:u})=>c&&!u);return n&&((r=N(t))!=null&&r.is_mine)?X(s,t,n,e):l}function qs(s,t){let{round:e,spectators:n}=t,o=a.trn("{count} watching","{count} watching",n),r=t.top_only?0:(e==null?void 0:e.boards_left_out)??0;return i`
<ul class="people">
${t.teams.map(c=>Ue(s,t,c))}
${Hs(s,t,"")}
${r>0?i`<li class="muted">${K(r)}</li>`:l}
${e&&n>0?i`<li class="muted">${o}</li>`:l}
</ul>`}function Ue(s,t,e){let{round:n,rules:o}=t,r=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:u})=>u===e.color),c=r&&i`<span class="status">${r.progress}</span>${nt(o,r)}`;return i`
<li class="team">
<h3>${v(e)} ${e.is_mine?a.tr("Your team"):l} ${c}</h3>
<ul aria-label=${e.name}>${Hs(s,t,e.color)}</ul>
</li>`}function Hs(s,t,e){return t.players.filter(o=>o.color===e).map(o=>Ve(s,t,o))}function Ve(s,{round:t,rules:e},n){let o=t==null?void 0:t.boards.find(({seat:r})=>r===n.seat);return i`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${F(n.extras)}</div>
${rt(n.status,s.now)}
${o&&!ts(o)?nt(e,o):l}
</li>`}var Ye=10,je=2,Je=6;function xr(s,t){var c;let e=i`<section class="card"><h2>${a.tr("Players")}</h2>${qs(s,t)}</section>`,n=(c=t.round)!=null&&c.boards.some(u=>u.is_mine)?null:t.summary,o=t.standings.length>0?ze(t,t.standings):l,r=t.standings.length<=Ye;return i`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label=${a.tr("Scores")} ?hidden=${!t.round}>
${Ds(s,t,Je)}
${r?o:l}
${n?Ps(s,n):l}
${r?l:o}
${t.round?e:l}
</div>
${Xe(s,t)}
</div>`}function ze(s,t){let e=t.map(o=>i`
<li ?data-me=${o.is_me}>
<span class="place">${o.place}</span>
${v(o)}
<span class="total">${o.total}</span>
</li>`),n=s.top_only?0:s.standings.length-t.length;return i`
<section class="card">
<h2>${a.tr("Standings")} <small class="help">${s.standings_caption}</small></h2>
<ol class="people standings">${e}</ol>
${n>0?i`<p class="shortened">${K(n)}</p>`:l}
</section>`}function Qe({speaker:s,text:t}){return i`<p><strong translate="no">${s}</strong> <bdi>${t}</bdi></p>`}function Xe(s,t){let e=t.chat.map(Qe),n=t.settings.muted?a.tr("The owner has muted the chat."):a.tr("The owner has muted you."),o=i`
<form @submit=${r=>tn(s,r)}>
<input name="text" aria-label=${a.tr("Message")} placeholder=${a.tr("Say something")} required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">${a.trc("a button","Send")}</button>
</form>`;return i`
<section class="card chat">
<h2>${a.tr("Chat")}</h2>
<div id="chat-log" role="log" tabindex="0" aria-label=${a.tr("Chat")}
?data-long=${e.length>je}>${e}</div>
${Ze(s)}
${t.chat_audience&&f(t,"say")?i`<p class="help">${t.chat_audience}</p>`:l}
${f(t,"say")?o:l}
${t.chat_muted?i`<p class="muted">${n}</p>`:l}
</section>`}function Ze({notice:s,panelShown:t}){return!t||(s==null?void 0:s.tone)!=="bad"?l:i`<p class="notice bad">${s.text}</p>`}async function tn(s,t){t.preventDefault();let n=t.target.elements.namedItem("text"),o=n.value;n.value="",s.notify(null),!await s.send({type:"chat",text:o})&&n.value===""&&(n.value=o)}function Ar(s,{rules:t},e){let n=[...e.proposals].reverse().map(({name:o,code:r,command:c})=>i`
<li>
<bdi class="name">${o}</bdi>
${O(t,[...r])}
${c?sn(s,o,c):l}
</li>`);return i`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">${a.trc("a heading: rows","Proposed")}</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function sn(s,t,e){return i`
<button class="small" data-action="take" data-subject=${e.code}
aria-label=${a.tr("Take {name}'s row",{name:t})}
@click=${()=>s.send(e)}>${a.trc("a button: play a proposed row","Take")}</button>`}var en={yes:"✓",maybe:"?",no:"×"},nn={yes:a.tr("yes"),maybe:a.tr("maybe"),no:a.tr("no")},on=8;function Ws(s,{symbols:t}){let e=t.map(({symbol:o})=>i`
<th scope="col">
<span class="pegs" role="img" aria-label=${V(s,o)}>
${U(s,o)}
</span>
</th>`),n=t[0].places.map((o,r)=>i`
<tr>
<th scope="row">${a.tr("Place {number}",{number:r+1})}</th>
${t.map(({places:c})=>rn(c[r]))}
</tr>`);return i`
<div class="fact-grid" tabindex="0" role="group" aria-label=${a.tr("Facts")}
?data-narrow-columns=${t.length>on}>
<table>
<thead><tr><th scope="col">${a.tr("Facts")}</th>${e}</tr></thead>
<tbody>
<tr><th scope="row">${a.tr("How many")}</th>${t.map(({count:o})=>i`<td>${o}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function rn(s){return i`
<td data-verdict=${s}><span role="img" aria-label=${nn[s]}>${en[s]}</span></td>`}function Kr(s){let{title:t,progress:e,rules:n,facts:o}=s;return i`
<section class="presentation" aria-labelledby="presentation-title" .style=${Vt(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${e}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>C}
?data-by-place=${n.by_place}>
${an(s)}
<ol class="rows" tabindex="0" aria-label=${a.tr("Guesses")}>${cn(s)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label=${a.tr("Remarks")}>
${ln(s)}
${o?Ws(n,o):l}
</div>
</section>`}function an({rules:s,secret:t}){return i`
<div class="secret" role="group" aria-label=${a.tr("The code")}
data-state=${t?"revealed":"hidden"}>
${O(s,t?[...t]:Array(s.pegs).fill(G))}
</div>`}function cn({rules:s,rows:t,steps:e,cited_rows:n}){let o=t.map((r,c)=>Y(s,r,c+1,{isCited:n.includes(c+1),isDiscussed:c===t.length-1}));for(;o.length<e;)o.push(j(s,o.length+1));return o}function ln({rules:s,remarks:t}){let e=t.map(({text:n,tone:o})=>i`<p class=${o}>${y(s,n)}</p>`);return i`<div class="remarks">${e}</div>`}export{Cn as a,rt as b,ps as c,ms as d,fs as e,Mn as f,ut as g,bs as h,ys as i,Ss as j,he as k,ks as l,_o as m,Fo as n,xs as o,Io as p,N as q,Rs as r,gi as s,Bs as t,Ai as u,Ee as v,Re as w,Ie as x,Hi as y,Me as z,Yi as A,Qi as B,De as C,qe as D,rr as E,Ds as F,qs as G,xr as H,ze as I,Qe as J,Ar as K,Ws as L,Kr as M,an as N,cn as O,ln as P};
