import{Aa as z,B as Ct,Ba as Qt,Ca as Xt,D as Tt,Da as Zt,E as $,Ea as O,F as Nt,Ga as ts,Ia as H,J as Pt,Ja as w,K as At,Ka as Q,La as ss,M as k,Ma as es,N as Et,O as I,P as Lt,Pa as ns,Q as Rt,S as It,T as M,U as Y,V as B,W as D,X as _,Z as Mt,_ as Bt,aa as Dt,b as gt,ba as v,da as J,e as o,ea as qt,g as l,h as $t,ha as Ft,i as bt,ia as Ht,ka as Wt,m as S,ma as Gt,n as p,na as x,oa as q,p as wt,pa as Kt,q as yt,qa as F,r as N,ra as Ut,s as St,t as kt,ta as Vt,u as j,ua as A,v as _t,va as jt,w as vt,wa as Yt,x as P,xa as Jt,y as xt,ya as zt,z as Ot}from"./chunk-GSPBV3IH.js";function is(s,t){let{refusal:e}=s,{known:n}=t,i=()=>s.changePerson(),a=o`
<button class=${n?"":"primary"} @click=${()=>k("type",{onChange:i})}>
I have a card
</button>`,r=o`
<p>This room is for the members of a club. To come in, use the card that its leader gave you.</p>
${Lt()}`;return o`
${n?l:r}
${n&&e?o`<p class="bad" role="alert">${e.message}</p>`:l}
${n&&!t.isCardSeated?Bs(s,n):l}
${n&&N(n.card)?I(i):a}`}function Bs(s,{card:t,name:e}){let{isKnocking:n}=s;return N(t)?o`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>Play as <bdi translate="no">${e}</bdi></span>
</button>
<button ?disabled=${n} @click=${()=>s.knock({name:e,watch:!0})}>Watch</button>`:o`
<button class="primary" ?disabled=${n} @click=${()=>s.knock({name:e,watch:!1})}>
<span>Come in as <bdi translate="no">${e}</bdi></span>
</button>`}function mn(s){return o`
<div class="outside">
<header><a href="/">${Et()}<span class="unseen">front page</span></a></header>
<main class="card">${Ds(s)}</main>
</div>`}function Ds(s){return s.stage==="shut out"?js(s):s.stage==="door"?Fs(s):s.stage==="who"?Vs(s):o`
<h1>Room <span class="code">${s.code}</span></h1>
<p class="muted">Connecting…</p>
${S(s.connection)}`}function qs(s){let t=o`<span translate="no" dir="auto">${s.owner}</span>`;return o`<p class="muted">${s.owner?[t," · "]:l}${It(s)}</p>`}function Fs(s){let{listing:t,visitor:e}=s;return o`
<h1>Room <span class="code">${s.code}</span></h1>
${t?qs(t):l}
${S(s.connection)}
${e==null?void 0:e.seats.map(n=>Ws(s,n))}
${e&&(t!=null&&t.members_only)?is(s,e):Hs(s)}
${Ht()}
<a class="quiet" href="/">See the open rooms</a>`}function Hs(s){let{visitor:t}=s;return o`
${t!=null&&t.isCardSeated?o`<h2>Or are you someone else?</h2>`:l}
${Gs(s)}
${t?Us(s,t):l}`}function Ws(s,t){return o`
<button class="primary" ?disabled=${s.isKnocking} @click=${()=>s.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Gs(s){let{listing:t,refusal:e,visitor:n,isKnocking:i}=s,a=n==null?void 0:n.isCardSeated,r=(t==null?void 0:t.password)??!0,c=e!==null&&(t!==null||e.code!=="password_required"),u=o`
<label class="field">Name
<input name="name" required ?autofocus=${!a} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${s.name}>
</label>`,h=o`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${s.password}>
</label>`,d=o`
<button class=${a?"":"primary"} name="play" ?disabled=${i}>Play</button>`;return o`
<form class="stack" @submit=${m=>Ks(s,m)}>
${n?u:l}
${r?h:l}
${c?o`<p class="bad" role="alert">${e.message}</p>`:l}
${n?d:l}
<button name="watch" formnovalidate ?disabled=${i}>Watch</button>
</form>`}function Ks(s,t){var n;t.preventDefault();let e=new FormData(t.target);s.answer({name:String(e.get("name")??"").trim(),password:String(e.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Us(s,t){let e=i=>k(i,{onChange:()=>s.changePerson()}),n=!!(t.card||t.name);return o`
<div class="tools">
<button @click=${()=>e("type")}>I have a card</button>
${n?o`<button @click=${()=>e("forget")}>Not me</button>`:l}
</div>`}function Vs(s){var n;let t=o`<bdi translate="no">${(n=s.visitor)==null?void 0:n.name}</bdi>`,e=o`<bdi translate="no">${s.name}</bdi>`;return o`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${S(s.connection)}
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!1)}>
<span>Yes, but call me ${e}</span>
</button>
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>s.returnToDoor()}>Back</button>`}function js(s){let{title:t,text:e,retry:n}=Ys(s),i=o`
<button class="primary" @click=${()=>s.tryAgain()}>${n}</button>`;return o`
<h1>${t}</h1>
<p role="alert">${e}</p>
${n?i:l}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function Ys({code:s,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${s} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${s}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${s} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${s}.`};default:return{title:`Cannot enter room ${s}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}var os=10;function X({text:s,tone:t,ticking:e,deadline:n},i){if(n===null)return o`<span class="status ${t}">${s}</span>`;let[a,r]=e.split("{time}"),c=o`<span class="time">${Z(n-i)}</span>`;return o`<span class="status ${t}">${a}${c}${r}</span>`}function as({connection:s,now:t},{status:e}){return X(s.failures>0?{...e,deadline:null}:e,t)}function rs({name:s,closeness:t}){if(t===null)return l;let{share:e,text:n,brief:i}=t;return o`
<div class="closeness" role="meter" aria-label="How close ${s} is" aria-valuetext=${n}
aria-valuenow=${Math.round(e*100)}>
<span class="track"><span class="fill" .style=${`--share: ${e}`}></span></span>
<span class="left">${i}</span>
</div>`}function ls({connection:s,now:t},{clock:e}){if(e===null||s.failures>0)return l;let{label:n,deadline:i,since:a,stopped_at:r}=e,c=r??0;return i!==null?c=i-t:a!==null&&(c=Math.floor(t-a)),o`
<div class="round-clock" role="timer" ?data-urgent=${i!==null&&c<=os}>
<bdi>${n}</bdi> <strong>${Z(c)}</strong>
</div>`}function W(s,t){return s===null?l:o`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${s-t<=os}>${Z(s-t)}</span>`}function Z(s){let t=Math.max(0,Math.ceil(s));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var Js="It is your turn in the game.",zs="A board is being presented.",cs="A round is being played.";function tt({view:s,isComposing:t}){return s!=null&&s.presentation?zs:!(s!=null&&s.round)||s.round.over?"":t&&s.question.kind!=="propose"?Js:cs}function kn(s){let t="",e="";return()=>{var r;let n=tt(s),i=document.querySelector("dialog[open] .news");i===null?t=n:(n!==t||(r=s.sheet)!=null&&r.isReview||s.app.activity)&&(t="");let a=n===t?"":n;i&&$t(a?Qs(s,a):l,i),a&&a!==e&&(i==null||i.scrollIntoView({block:"nearest"})),e=a}}function Qs(s,t){var n;let e=()=>{document.querySelectorAll("dialog").forEach(i=>i.close()),s.show(null)};return o`
<div class="round-news" ?data-awaited=${t!==cs}>
<p role="alert">${t}</p>
${s.connection.failures===0?W(((n=s.view)==null?void 0:n.my_deadline)??null,s.now):l}
<button @click=${e}>Go there</button>
</div>`}var E=class{pass={};seats=[];known=null;#t;#s;constructor(t,e){this.#t=t,this.#s=e}get card(){return this.pass.card??this.#e}get cards(){let t=[this.#e,...this.#n.map(({card:e})=>e)];return[...new Set(t.flatMap(e=>e??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats,this.known??{}].some(({card:e})=>e&&!t.includes(e))}get name(){return(this.card===this.#e?p.recall("name"):this.pass.name)??""}get visit(){return vt(this.#t)}findPass(){let t=this.visit.card??this.#e;this.pass=this.#n.find(e=>!e.card||e.card===t)??{}}async findSeats(){let t=[],e=null;for(let n of this.cards){let{refusal:i,name:a,given_name:r}=await this.#r(n);if((i==null?void 0:i.code)==="bad_card")this.doWithout(n,i);else{if(i)return i;a&&t.push({card:n,name:a})}r&&n===this.card&&(e={card:n,name:r})}return this.known=e,this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:e,password:n}){var c;let{server:i,token:a,card:r=this.pass.card}=t;if(a)xt({...t,card:r});else{let u={name:e??((c=this.visit.watching)==null?void 0:c.name)??"",password:n};yt(t),j(this.#t,{card:r,server:i}),P(this.#t,{card:r,watching:u})}this.findPass(),e&&this.keepName(e)}keepName(t){this.card===this.#e?p.remember("name",t):this.#o({name:t});let{card:e,watching:n}=this.visit;n&&P(this.#t,{card:e,watching:{...n,name:t}})}resumeVisit(){P(this.#t,{card:this.pass.card,seated:!0})}endVisit(){P(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#o({token:void 0,formerToken:t}),this.endVisit()}doWithout(t,e){t===this.#e&&St(this.#s.server,e),_t(this.#t,t),this.findPass()}get#e(){return wt(this.#s.server)}get#n(){let{server:t}=this.#s;return kt(this.#t).filter(e=>!e.card||e.server===t)}#o(t){this.pass={...this.pass,...t},j(this.#t,{card:this.pass.card,...t})}async#r(t){let e=await this.#s.hello({card:t,room:this.#t});return e.banned&&t===this.card?this.keepName(""):e.given_name&&t===this.card&&this.keepName(e.given_name),e}};var Xs=2e3,us=["rate_limited","storage_failed","too_many_attempts"],ds=["password_required","wrong_password","banned","not_member"],Zs=["bad_name","too_long","room_locked","room_full",...ds,...us],te={code:"bad_token",message:"Your seat is gone. You can join again."},G=class{stage="connecting";listing=null;refusal=null;club;screenKey;#t=null;#s=null;#e=0;#n;#o;constructor(t,e,n,{isBigScreen:i,onOutside:a}){this.app=t,this.code=e,this.connection=n,this.#o=a,this.visitor=i?null:new E(e,n),this.#n=Ct(e);let r=gt();i&&r&&p.remember(`big-screen:${e}`,{password:r});let c=this.visitor?this.visitor.visit.watching:p.recall(`big-screen:${e}`);this.password=(c==null?void 0:c.password)??"",addEventListener("storage",this.#p)}close(){clearTimeout(this.#e),removeEventListener("storage",this.#p)}get isKnocking(){return this.#t!==null}get name(){var t,e,n;return((t=this.#s)==null?void 0:t.name)??((e=this.visitor)!=null&&e.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}get bigScreenPath(){return this.screenKey?`/${this.code}/watch#key=${this.screenKey}`:this.club?null:`/${this.code}/watch`}takeListing(t){t?(this.listing=t,this.#a("door",this.refusal),this.#r()):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:e}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:e}):p.remember(`big-screen:${this.code}`,{password:e}),this.club=t.club,this.screenKey=t.screen_key,this.#t=null,this.#s=null,this.#n=!1}answer({name:t,password:e,watch:n}){var h;let{visitor:i}=this,a=((h=this.#s)==null?void 0:h.name)===t?this.#s.isNewcomer:void 0,r=i!=null&&i.isCardSeated?t!=="":a,c=i!=null&&i.card?i.name:"",u=t&&c&&t.toLowerCase()!==c.toLowerCase();this.password=e,this.#s={name:t,watch:n,isNewcomer:r},u&&r===void 0?this.#a("who",null):this.knock(this.#s)}answerWho(t){this.#s&&(this.#s.isNewcomer=t,this.knock(this.#s))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new E(this.code,this.connection),this.password="",this.#s=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#h()}tryAgain(){var t,e;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((e=this.visitor)==null||e.resumeVisit()),this.#h()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go(this.screenKey?`/club/${this.club}`:"/")}async enter(){let{visitor:t,password:e}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#i({role:"spectator",screen:!0,password:e});return}t.findPass();let{seated:n,watching:i}=t.visit,{card:a,token:r}=t.pass;this.#t?await this.#u(t,this.#t):i&&a?await this.#i({role:"spectator",name:i.name||void 0,card:a,password:e}):r&&(n||!a)?await this.#i({token:r,card:a}):await this.#l()}shutOut(t){var e,n,i;this.connection.stop(),t.code==="removed"?((e=this.visitor)==null||e.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((i=this.visitor)==null||i.endVisit()),t.code==="unknown_room"&&p.recall("last-room")===this.code&&p.remember("last-room",null),this.#a("shut out",t)}#r(){var n;let{visitor:t}=this,e=this.#n&&((n=this.listing)!=null&&n.members_only)?t==null?void 0:t.known:null;this.#n=!1,e&&(t!=null&&t.isCardSeated)?this.knock(e):e&&this.knock({name:e.name,watch:!1})}async#l(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#u(t,e){let n=await t.findSeats(),{password:i}=this;if(n)this.#c(n);else if("card"in e)await(t.seats.some(({card:r})=>r===e.card)?this.#i({card:e.card}):this.#d());else if(e.watch){let a=e.isNewcomer?void 0:t.card;await this.#i({role:"spectator",name:e.name||void 0,card:a,password:i})}else if(e.isNewcomer)await this.#i({name:e.name,password:i});else if(t.isCardSeated)this.#d();else{let{card:a,pass:r}=t;await this.#i({name:e.name,password:i,card:a,former_token:r.formerToken})}}#d(){this.#t=null,this.#a("door",null)}async#i(t){var r;let{card:e,token:n,password:i}=t,a=await this.connection.request({...t,type:"join",room:this.code,password:i||void 0,features:Tt});e&&(a==null?void 0:a.code)==="bad_card"?(n||(r=this.visitor)==null||r.doWithout(e,a),await this.#i({...t,card:void 0})):a&&this.#c(a)}#c(t){var n,i,a;if(t===$)return;let e=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#s)!=null&&n.isNewcomer)&&(this.#s=null,(i=this.visitor)==null||i.keepName("")),t.code==="bad_token"?((a=this.visitor)==null||a.giveUpSeat(),this.refusal=te,this.#l()):!e&&us.includes(t.code)?this.#e=setTimeout(()=>this.connection.start(),Xs):t.code==="not_member"&&this.visitor===null?this.shutOut(t):(e?Zs:ds).includes(t.code)?e||this.visitor===null?this.#a("door",t):(this.visitor.endVisit(),this.refusal=t,this.#l()):this.shutOut(t)}#h(){this.#t=null,this.connection.start(),this.#a("connecting",null)}#a(t,e){this.stage=t,this.refusal=e,this.#o(),this.app.redraw()}#p=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};async function hs(s,t){var c,u;let e=s.view;s.show(null);let n=await s.app.play([t],s.connection),{view:i}=s,a=(i==null?void 0:i.renamed_at)===(e==null?void 0:e.renamed_at),r=((c=i==null?void 0:i.round)==null?void 0:c.number)===((u=e==null?void 0:e.round)==null?void 0:u.number);return n&&a&&r&&s.sheet===null&&!tt(s)}function st(s,t){if(s.view===null)return;let{page:e,retry:n}=t,{rules:i}=s.view;s.notice=null;let a=e.details.length>0,r=()=>a&&s.detailsShown?e.details:e.lines,c=()=>{var d;s.detailsShown=!s.detailsShown,s.app.redraw(),(d=document.querySelector("#sheet .sheet-body"))==null||d.scrollTo({top:0})},u=()=>o`
<button @click=${c}>${s.detailsShown?"Hide the details":"Show the details"}</button>`,h=async d=>{n&&await hs(s,{...n,turn:d})&&(st(s,t),es(d))};s.show({title:e.title,mayHoldNames:!0,isReview:!!n,draw:()=>o`
<div class="page" tabindex="0" role="document">
${r().map(d=>ss(i,d,h))}
</div>
${a?u():l}`})}function et(s){var t;return!!(s!=null&&s.solo&&((t=s.round)!=null&&t.over))}function ps(s,t){return et(s)?o`
<a class=${t} href="/daily">Today's code</a>
<a class=${t} href="/learn">Learn</a>
<a class=${t} href="/puzzle">Puzzles</a>
<a class=${t} href="/stats">Statistics</a>`:l}var se=250,ee=8,ne=["guess","code","propose"],fs=class{view=null;draft=new z(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#s=!1;#e=new Set;#n=!1;#o=0;#r;constructor(t,e,{isBigScreen:n}){this.app=t,this.code=e,this.connection=new Nt({opened:()=>this.#a(),received:a=>this.#p(a),failed:()=>t.redraw(),dismissed:a=>this.admission.shutOut({code:a,message:""})});let i=()=>{var a;(a=t.activity)==null||a.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new G(t,e,this.connection,{isBigScreen:n,onOutside:i}),this.connection.start(),this.#r=setInterval(()=>this.#h(),se),document.title=`Room ${e} · Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close(),et(this.view)&&Ot(this.code)}get now(){return Date.now()/1e3+this.#o}get isComposing(){var t;return ne.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var e;return(((e=this.view)==null?void 0:e.announcements)??[]).filter(({seq:n})=>this.#t.some(i=>i.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(p.remember(this.#c,null),this.admission.leave())}async send(t){var a,r;let e=JSON.stringify(t);if(this.#e.has(e))return!1;this.#e.add(e);let n=this.#s?await this.connection.request(t):$;this.#e.delete(e);let i="turn"in t&&t.turn!==((r=(a=this.view)==null?void 0:a.question.command)==null?void 0:r.turn);return n&&!i&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var e;t(this.draft),this.#n=!1,((e=this.notice)==null?void 0:e.tone)==="bad"&&(this.notice=null),this.#i(),this.app.redraw()}answer(){var e,n;let t=(e=this.view)==null?void 0:e.question.command;!t||this.draft.sent||this.#n&&this.#l||(this.isComposing?this.#l?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#d(t):(this.notice=null,this.secretShown=!1,this.edit(i=>i.commit(t)),this.#n=!0,this.#u()):this.send(t))}get#l(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#u(){let t=this.draft.sent;if(t===null||!this.#s)return;let e=await this.connection.request(t);e&&e!==$&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:e.message,tone:"bad"}))}async#d(t){await this.send({...t,code:this.draft.code})&&(this.edit(e=>e.beginRow()),this.#n=!0)}#i(){var t;(t=this.view)!=null&&t.seat&&p.remember(this.#c,this.draft)}get#c(){var e;let t=(e=this.admission.visitor)==null?void 0:e.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#h(){var i,a,r;let t=this.#t.length>0;this.#t=this.#t.filter(({until:c})=>c>this.now);let e=((i=this.view)==null?void 0:i.players.map(c=>c.status))??[],n=((r=(a=this.view)==null?void 0:a.round)==null?void 0:r.clock)||e.some(({deadline:c})=>c!==null);(t||n)&&this.app.redraw()}#a(){this.#s=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#o=t.now-Date.now()/1e3,this.#m(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#f(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?st(this,t):t.type==="file"&&Pt(t)}#f(t){let{view:e}=this;e&&(this.notice=null,this.edit(n=>n.keepHint(t,e)))}#m(t){var n;let e=this.view;this.view=t,this.admission.stage="inside",e===null&&(this.draft=new z(t.seat?p.recall(this.#c):null)),t.renamed_at>((e==null?void 0:e.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#i(),e&&this.#$(e,t),this.#s||(this.#s=!0,this.#g(e)),Rt(()=>this.app.redraw())}#g(t){var e,n,i,a;((e=this.notice)==null?void 0:e.text)===$.message&&(this.notice=null),this.#u(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,e){var d,m,y,T,g,ut,dt,ht,pt,ft,mt;(((d=t.round)==null?void 0:d.number)!==((m=e.round)==null?void 0:m.number)||((y=t.round)==null?void 0:y.over)!==((T=e.round)==null?void 0:T.over))&&(this.notice=null,this.secretShown=!1);let n=((g=e.round)==null?void 0:g.over)&&!((ut=t.round)!=null&&ut.over),i=(dt=e.round)==null?void 0:dt.just_solved;(n||i&&i!==((ht=t.round)==null?void 0:ht.just_solved))&&(this.#t=[]),e.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(pt=this.sheet)!=null&&pt.mayHoldNames?null:this.sheet),JSON.stringify(e.question.command)!==JSON.stringify(t.question.command)&&((ft=this.notice)==null?void 0:ft.tone)==="bad"&&(this.notice=null),(e.question.kind!==t.question.kind&&this.isComposing||e.presentation&&!t.presentation)&&(this.panelShown=!1);let c=((mt=v(t.announcements))==null?void 0:mt.seq)??0,u=this.now+ee,h=e.announcements.filter(({seq:V})=>V>c);h.length>0&&(this.#t=h.map(({seq:V})=>({seq:V,until:u}))),JSON.stringify(e.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};var ie="Scan it with a phone's camera, on the same network.",oe="Scan it with a phone's camera, or send the link to a friend.";async function ms(s){try{return await(await fetch(`/${s}/invitation.json`)).json()}catch{return{address:`${location.origin}/${s}`,qr:[]}}}function ae(s){return o`
${At(s.qr,`QR code for ${s.address}`)}
<p class="address">${s.address}</p>`}async function gs(s){let t=await ms(s.code),e=t.public?oe:ie;s.show({title:`Invite to room ${s.code}`,draw:()=>{var n;return o`
<div class="invitation">
${ae(t)}
<p class="muted">${((n=s.view)==null?void 0:n.door.closed)||e}</p>
${ns({url:t.address})}
${nt(s)}
</div>`}})}function nt({admission:{bigScreenPath:s}}){return s?o`<a class="button" href=${s} target="_blank">Open the big screen</a>`:l}async function ei(s){s.invitation=await ms(s.code),s.app.redraw()}function L(s,{rules:t},e,n="The code"){let i=re(s,e),a=Mt(t,e);i&&s.secretShown?a=i:i&&(a=i.map(d=>d===Y?Y:M));let r=e.state==="typing"&&s.isComposing&&s.draft.sent===null,c=(d,m)=>B(t,d,{onClick:r?()=>s.edit(y=>y.takeBack(m)):void 0}),h=o`
<button class="small" @click=${d=>{d.stopPropagation(),s.toggleSecret()}}>
${s.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return o`
<div class="secret" role="group" aria-label=${n} data-state=${e.state}>
${_(t,a,c)}
${i?h:o`<bdi class="caption">${e.caption}</bdi>`}
</div>`}function re({draft:s},t){return t.state==="typing"?s.sent?[...String(s.sent.code)]:s.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function hi(s,t,e,n){let{rules:i}=t,a=n.is_mine&&s.isComposing&&t.question.kind!=="code",r=(u,h)=>s.edit(d=>d.toggleHeld(u,h)),c=n.rows.map((u,h)=>{var d;return q(i,u,h+1,{highlights:n.is_mine?(d=s.draft.hint)==null?void 0:d.highlights:[],onPegClick:a&&u===it(t)?r:void 0})});for(a&&(s.draft.sent&&c.push(Kt(i,String(s.draft.sent.code),c.length+1,"sending…")),c.length<i.guesses&&c.push(Yt(s,i,c.length+1,s.draft.sent?"":t.question.label)));c.length<i.guesses;)c.push(F(i,c.length+1));return o`
<section class="board" data-measured aria-label=${e.featured_title}
?data-wide=${i.pegs>x} ?data-by-place=${i.by_place}>
${L(s,t,e.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${c}</ol>
</section>`}function it(s){var e;let t=(e=s.round)==null?void 0:e.boards.find(n=>n.is_mine);return t&&v(t.rows.filter(n=>n.code!==null))}function C({round:s}){return s==null?void 0:s.boards.find(t=>t.seat===s.featured)}function bi(s){return s.admission.screenKey?o`
<div class="card">
${bs(s,"primary")}
<div class="choices">${nt(s)}${ws(s)}</div>
</div>`:l}function $s(s){var n;let{admission:t}=s;return t.screenKey?[bs(s,""),ws(s)]:t.club&&N((n=t.visitor)==null?void 0:n.card)?I(()=>t.changePerson()):l}function bs(s,t){return o`<button class=${t} aria-haspopup="dialog" @click=${async()=>{let{app:n,admission:i,code:a,connection:r}=s;s.show(null);let{showClassList:c}=await n.part("club");i.club&&r.isOpen&&await c(n,i.club,a)}}>Class list</button>`}function ws({admission:s,view:t}){return o`
<a class="button" href="/club/${s.club}" target=${t!=null&&t.leaving?"_blank":l}>Club page</a>`}var ot=["previous","next","name","back"];function f(s,t){return s.offers.find(e=>e.action.word===t)}function K(s,t){var e;return(e=f(s,"show"))==null?void 0:e.choices.find(({command:n})=>n.seat===t.seat)}function ys(s){return ot.flatMap(e=>f(s,e)??[]).filter(({command:e})=>(e==null?void 0:e.type)!=="look")}function b({action:s,label:t}){return t||s.label||s.word[0].toUpperCase()+s.word.slice(1)}function Ss(s){let t=()=>{var e;return s.view&&Qt(s,s.view.rules,((e=it(s.view))==null?void 0:e.code)??"",()=>s.show(null))};s.show({title:"Hold pegs",draw:t})}function ks(s){let t=()=>s.view&&Xt(s,s.view.rules,()=>s.show(null));s.show({title:"Cross off",draw:t})}async function _s(s){let t=await Wt();if(t===null||s.view===null){s.notify({text:$.message,tone:"bad"});return}let e=new Gt(t,()=>s.app.redraw(),s.view),n=JSON.stringify(e.rules),i="",a=()=>{var h;let c=((h=s.view)==null?void 0:h.settings_table.filter(({changeable:d})=>!d))??[];if(c.length===0)return e.draw(t.fields);let u=t.fields.filter(({key:d})=>!c.some(m=>m.key===d));return o`${e.drawFields(u)}${le(c)}`},r=async c=>{c.preventDefault();let u=await s.connection.request({type:"configure",rules:JSON.stringify(e.rules)===n?void 0:e.rules,settings:e.settings});u?(i=u.message,s.app.redraw()):s.show(null)};s.show({title:"Rules and settings",draw:()=>o`
<form class="stack" @submit=${r}>
${a()}
<div class="form-foot">
${i?o`<p class="bad" role="alert">${i}</p>`:l}
<button class="primary">Save</button>
</div>
</form>`})}function le(s){let t=s.map(({label:e,text:n})=>o`<dt>${e}</dt><dd>${n}</dd>`);return o`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function vs(s){var e,n;let t=()=>{var i;return(i=s.view)!=null&&i.summary?Os(s,s.view.summary):l};s.show({title:((n=(e=s.view)==null?void 0:e.summary)==null?void 0:n.title)??"",draw:t})}function xs(s,t){return o`
<section class="card"><h2>${t.title}</h2>${Os(s,t)}</section>`}function Os(s,{remarks:t,boards:e,pending:n}){var a;let i=(a=s.view)==null?void 0:a.rules;return o`
<div class="summary">
${t.map(({text:r,tone:c})=>o`<p class=${c}>${i&&w(i,r)}</p>`)}
${n?o`<p class="muted">${n}</p>`:l}
${e.length>0?o`<ul>${e.map(r=>ce(s,r))}</ul>`:l}
</div>`}function ce(s,{name:t,reason:e,command:n}){let a=o`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{s.panelShown=!1,s.show(null),n&&s.send(n)}}>Present</button>`;return o`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${e}</span></p>
${n?a:l}
</li>`}function R(s,{question:t,chosen:e,detail:n,answers:i}){let a=i.map(({label:r,proceed:c})=>o`<button class="danger" @click=${c}>${r}</button>`);s.show({title:t,mayHoldNames:!0,draw:()=>o`
${e?o`<p class="strong"><bdi>${e}</bdi></p>`:l}
${n?o`<p>${n}</p>`:l}
<div class="choices">
<button @click=${()=>s.show(null)}>Cancel</button>
${a}
</div>`})}var Ts=["review","details"],ue=[...Ts,"export"],de=12,Cs={text:"Thinking…",tone:"muted"},he=new Map([["hold",Ss],["cross",ks],["settings",_s],["summary",vs]]);function Ns(s,t){let{action:e,command:n,choices:i}=t;s.show(null);let a=he.get(e.word);a?a(s):e.word==="play"&&n===null?s.admission.returnToDoor():e.word==="hint"&&n?Ps(s,{...n,guess:s.draft.isFull?s.draft.code:""}):n&&i.length===0?at(s,t,{label:"",command:n}):Ts.includes(e.word)&&i.length===1?at(s,t,i[0]):pe(s,t)}function pe(s,t){let e="",i=o`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${r=>{e=r.target.value.trim().toLowerCase(),s.app.redraw()}}>`,a=()=>{let c=t.choices.filter(({label:h})=>h.toLowerCase().includes(e)).map(h=>o`
<button @click=${()=>at(s,t,h)}><bdi>${h.label}</bdi></button>`),u=o`<p class="muted">There is nothing to choose from.</p>`;return o`
${t.choices.length>de?i:l}
${c.length>0?o`<div class="choices">${c}</div>`:u}`};s.show({title:b(t),draw:a,mayHoldNames:!0})}function at(s,t,e){let{command:n}=e;t.asks_for?fe(s,t,e):t.action.warning?me(s,t,e):ue.includes(t.action.word)?(s.detailsShown=t.action.word==="details",Ps(s,n)):rt(s,t,n)}async function Ps(s,t){s.show(null),s.notify(Cs),await s.send(t),s.notice===Cs&&s.notify(null)}function fe(s,t,{label:e,command:n}){var T;let{asks_for:i,answers:a,fills:r}=t,c=async g=>{s.notice=null,await s.send({...n,[r]:g})&&s.show(null)},u=g=>{g.preventDefault(),c(new FormData(g.target).get(r))},h=o`
<label class="field">${i}
<input name=${r} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,d=a.map(g=>o`<button type="button" @click=${()=>c(g.value)}>${g.label}</button>`),m=o`
<p>${i}</p>
<div class="choices" role="group" aria-label=${i}>${d}</div>`,y=()=>o`
<form class="stack" @submit=${u}>
<p class="strong"><bdi>${e}</bdi></p>
${a.length>0?m:h}
${s.notice?o`<p class="bad" role="alert">${s.notice.text}</p>`:l}
${a.length>0?l:o`<button class="primary">${b(t)}</button>`}
</form>`;s.notice=null,s.show({title:b(t),draw:y,mayHoldNames:!0}),(T=document.querySelector("#sheet form input, #sheet form button"))==null||T.focus()}function me(s,t,{label:e,command:n}){let{extra:i}=t,a=t.warning||t.action.warning,r=[{label:b(t),proceed:()=>rt(s,t,n)}];if(i){let c=()=>rt(s,{...t,then:i.command},n);r.push({label:i.label,proceed:c})}e?R(s,{question:b(t),chosen:e,detail:a,answers:r}):R(s,{question:a,answers:r})}async function rt(s,{then:t},e){s.notice=null,s.show(null),await s.send(e)&&t&&await s.send(t)}var ge=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],$e=["review","export"],be=["shuffle","move","computer","settings","swap"],we=["previous","next"],ye=3;function Vi(s,t){let e=lt(t).map(n=>ct(s,n));return o`
${t.leaving?Se(s,t):l}
${e.length>0?o`<div class="tools">${e}</div>`:l}
${s.isComposing?Jt(s,t.rules):l}
${ke(s,t)}`}function Se(s,t){let e=C(t),n=e&&Vt(e)&&K(t,e);return n?o`<button @click=${()=>s.send(n.command)}>Open the pegs</button>`:l}function lt(s){var i,a,r;if(s.presentation)return ys(s);let t=s.round?ge:be;f(s,"back")&&(t=ot),(i=s.round)!=null&&i.over||(t=t.filter(c=>!$e.includes(c))),((a=s.round)==null?void 0:a.code.state)==="typing"&&(t=t.filter(c=>c!=="cross")),(r=s.round)!=null&&r.over&&A(s.round)&&(t=["computer",...t]);let e=t.flatMap(c=>f(s,c)??[]),n=f(s,"play");return n&&(s.seat===null||s.settings.mode==="duel")&&e.unshift(n),e.slice(0,ye)}function ke(s,{question:t,presentation:e}){return t.command===null?l:s.isComposing?zt(s,t):o`
<button class=${e?"":"primary"} data-action=${t.kind}
?data-enter=${!e} @click=${()=>s.answer()}>${t.button}</button>`}function _e(s,t){return t==="count"?!!(s!=null&&s.counting):t==="facts"?!!(s!=null&&s.facts):null}function ct(s,t){var a;let{word:e}=t.action,n=e==="next"&&!!((a=s.view)!=null&&a.presentation),i=t.action.warning?"danger":"";return o`
<button data-action=${e} class=${n?"primary":i} ?data-enter=${n}
?data-harmless=${we.includes(e)}
aria-pressed=${_e(s.view,e)??l}
@click=${()=>Ns(s,t)}>${b(t)}</button>`}var Es={title:"Menu",draw:()=>l},ve=["say","details","rules","set","propose","take","invite"],xe={type:"read",page:"help"};function io(s,t){var c;let e=[...lt(t),...ve.map(u=>f(t,u))];["start","ready"].includes(t.question.kind)&&e.push(f(t,"start"));let n=t.offers.filter(u=>!e.includes(u)),i=o`
<button data-action=${f(t,"invite")?"invite":l}
@click=${()=>gs(s)}>Invite</button>`,a=o`<button @click=${()=>Te(s)}>My card</button>`,r=o`<a class="button" href="/">Front page</a>`;return o`
<div class="choices">
${$s(s)}
${ps(t,"button")}
${n.map(u=>ct(s,u))}
${t.solo||t.settings.local?l:i}
${(c=s.admission.visitor)!=null&&c.card?a:l}
<button @click=${()=>Oe(s)}>How to play</button>
<button @click=${()=>Ce(s)}>Colors and shapes</button>
${t.leaving||t.settings.local?l:r}
<button class="danger" @click=${()=>Ne(s,t)}>Leave</button>
</div>`}function Oe(s){s.show(null),Ft(()=>s.send(xe))}function Ce(s){s.show(null),Dt()}async function Te(s){var e;s.show(null);let t={server:s.connection.server,card:(e=s.admission.visitor)==null?void 0:e.card};await k("mine",{inRoom:t})}async function Ne(s,t){s.show(null);let e=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?s.app.go("/"):t.leaving?As(s,"Leave the room?",t.leaving):t.seat!==null&&(e||s.isComposing)?As(s,e?"Leave the match?":"Leave this round?","You give up your seat."):await s.leave()}function As(s,t,e){R(s,{question:t,detail:e,answers:[{label:"Leave",proceed:()=>{s.show(null),s.leave()}}]})}function po(s,t){let[e,...n]=t.headline,i=()=>{bt(),s.togglePanel()},a=o`
<button class="panel-toggle" aria-expanded=${s.panelShown} ?data-unread=${s.unreadChat}
@click=${i}>${s.panelShown?"Board":"Chat"}</button>`;return o`
<header>
<div class="title">
<h1>${e}</h1>
<p class="muted">${n.join(" · ")}</p>
</div>
${s.connection.failures===0?W(t.my_deadline,s.now):l}
${t.solo||t.settings.local?l:a}
${Zt(()=>s.show(Es))}
${S(s.connection)}
${Pe(s)}
</header>`}function Pe(s){let t=s.announcements.map(({text:e})=>o`<p><bdi>${e}</bdi></p>`);return o`<div class="announcements" aria-live="polite">${t}</div>`}function yo(s){var i;if(s.presentation){let{title:a,progress:r,remarks:c,rules:u}=s.presentation;return[`${a}, ${r}.`,...c.map(({text:h})=>Q(u,h))].join(" ")}let t=[],e=((i=C(s))==null?void 0:i.rows)??[],n=v(e);if(n){let a=[...n.code??""].map(c=>D(s.rules,c)),r=n.code?`${a.join(" ")}. `:"";t.push(`Guess ${e.length}: ${r}${qt(n)}.`)}for(let{text:a}of[...s.round_result,...s.match_result])t.push(Q(s.rules,a));return s.cover&&t.push(s.question.status),(s.question.kind==="guess"||s.question.kind==="code")&&t.push(s.question.label),t.join(" ")}var Ae=2.5;function vo(s){return o`${s.podium?Le(s.rules,s.podium):l}${Ee(s)}`}function Ee(s){let t=[...s.round_result,...s.match_result];return t.length===0?l:o`
<div class="result" ?data-won=${t.some(e=>e.tone==="win")}>
${t.map(e=>o`<p>${w(s.rules,e.text)}</p> `)}
</div>`}function Le(s,{title:t,places:e,awards:n,pending:i}){return o`
<section class="podium" aria-label=${t}>
<ol class="steps">${e.map(Re)}</ol>
${i?o`<p class="muted">${i}</p>`:l}
${n.length>0?o`<dl class="awards">${n.map(a=>Ie(s,a))}</dl>`:l}
</section>`}function Re({place:s,name:t,total:e,colors:n}){let i=Math.max(...t.split(" ").map(c=>c.length)),a=Math.max(i,t.length/Ae),r=n.map(c=>o`<span .style=${`--team: ${c}`}></span>`);return o`
<li data-place=${s} data-measured>
<bdi class="winners" .style=${`--letters: ${a}`}>${t}</bdi>
${n.length>0?o`<div class="team-colors">${r}</div>`:l}
<div class="step"><strong>${s}</strong> <span>${e}</span></div>
</li>`}function Ie(s,{title:t,name:e,detail:n}){return o`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${e}</bdi></strong> <span>${w(s,n)}</span></dd>
</div>`}var Me=6,Be=3,De=4;function Eo(s,t,e){let{boards:n,reveal:i}=e,a=n.length>De?Be:Me,r=n.filter(({seat:u})=>u!==(i==null?void 0:i.seat)).map(u=>U(s,t,u,Math.max(a,u.code?u.rows.length:0))),c=n.find(({seat:u})=>u===(i==null?void 0:i.seat));if(c&&i){let u={...c,rows:i.rows,rows_left_out:0};r.unshift(U(s,t,u,i.rows.length))}return o`
${ls(s,e)}
<section class="board" data-measured aria-label="Boards">
${A(e)?l:L(s,t,e.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${A(e)&&t.rules.pegs<=x}>${r}</div>
</section>`}function U(s,t,e,n){let i=K(t,e);return o`
<div class="small-board" ?data-solved=${e.solved} ?data-clickable=${i}
@click=${i?()=>s.send({...i.command,passing:!0}):void 0}>
<h2>${O(e)} ${as(s,e)}</h2>
${H(ts(t,e))}
${rs(e)}
${e.code?L(s,t,e.code,`The code for ${e.name}`):l}
${Ut(t,e,n)}
</div>`}function Ls(s,t,e){var i,a;let n=(i=t.round)==null?void 0:i.boards.find(({code:r,is_mine:c})=>r&&!c);return n&&((a=C(t))!=null&&a.is_mine)?U(s,t,n,e):l}function Rs(s,t){let{round:e,spectators:n}=t,i=t.top_only?0:(e==null?void 0:e.boards_left_out)??0;return o`
<ul class="people">
${t.teams.map(a=>qe(s,t,a))}
${Is(s,t,"")}
${i>0?o`<li class="muted">and ${i} more</li>`:l}
${e&&n>0?o`<li class="muted">${n} watching</li>`:l}
</ul>`}function qe(s,t,e){let{round:n,rules:i}=t,a=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:c})=>c===e.color),r=a&&o`<span class="status">${a.progress}</span>${J(i,a)}`;return o`
<li class="team">
<h3>${O(e)} ${e.is_mine?"Your team":l} ${r}</h3>
<ul aria-label=${e.name}>${Is(s,t,e.color)}</ul>
</li>`}function Is(s,t,e){return t.players.filter(i=>i.color===e).map(i=>Fe(s,t,i))}function Fe(s,{round:t,rules:e},n){let i=t==null?void 0:t.boards.find(({seat:a})=>a===n.seat);return o`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${H(n.extras)}</div>
${X(n.status,s.now)}
${i&&!jt(i)?J(e,i):l}
</li>`}var He=10,We=2,Ge=6;function zo(s,t){var r;let e=o`<section class="card"><h2>Players</h2>${Rs(s,t)}</section>`,n=(r=t.round)!=null&&r.boards.some(c=>c.is_mine)?null:t.summary,i=t.standings.length>0?Ke(t,t.standings):l,a=t.standings.length<=He;return o`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${Ls(s,t,Ge)}
${a?i:l}
${n?xs(s,n):l}
${a?l:i}
${t.round?e:l}
</div>
${Ve(s,t)}
</div>`}function Ke(s,t){let e=t.map(i=>o`
<li ?data-me=${i.is_me}>
<span class="place">${i.place}</span>
${O(i)}
<span class="total">${i.total}</span>
</li>`),n=s.top_only?0:s.standings.length-t.length;return o`
<section class="card">
<h2>Standings <small class="help">${s.standings_caption}</small></h2>
<ol class="people standings">${e}</ol>
${n>0?o`<p class="shortened">and ${n} more</p>`:l}
</section>`}function Ue({speaker:s,text:t}){return o`<p><strong translate="no">${s}</strong> <bdi>${t}</bdi></p>`}function Ve(s,t){let e=t.chat.map(Ue),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",i=o`
<form @submit=${a=>Ye(s,a)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return o`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${e.length>We}>${e}</div>
${je(s)}
${t.chat_audience&&f(t,"say")?o`<p class="help">${t.chat_audience}</p>`:l}
${f(t,"say")?i:l}
${t.chat_muted?o`<p class="muted">${n}</p>`:l}
</section>`}function je({notice:s,panelShown:t}){return!t||(s==null?void 0:s.tone)!=="bad"?l:o`<p class="notice bad">${s.text}</p>`}async function Ye(s,t){t.preventDefault();let n=t.target.elements.namedItem("text"),i=n.value;n.value="",s.notify(null),!await s.send({type:"chat",text:i})&&n.value===""&&(n.value=i)}function ta(s,{rules:t},e){let n=[...e.proposals].reverse().map(({name:i,code:a,command:r})=>o`
<li>
<bdi class="name">${i}</bdi>
${_(t,[...a])}
${r?Je(s,i,r):l}
</li>`);return o`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Je(s,t,e){return o`
<button class="small" data-action="take" data-subject=${e.code}
aria-label="Take ${t}'s row" @click=${()=>s.send(e)}>Take</button>`}var ze={yes:"✓",maybe:"?",no:"×"},Qe=8;function Ms(s,{symbols:t}){let e=t.map(({symbol:i})=>o`
<th scope="col">
<span class="pegs" role="img" aria-label=${D(s,i)}>
${B(s,i)}
</span>
</th>`),n=t[0].places.map((i,a)=>o`
<tr>
<th scope="row">Place ${a+1}</th>
${t.map(({places:r})=>Xe(r[a]))}
</tr>`);return o`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>Qe}>
<table>
<thead><tr><th scope="col">Facts</th>${e}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:i})=>o`<td>${i}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function Xe(s){return o`
<td data-verdict=${s}><span role="img" aria-label=${s}>${ze[s]}</span></td>`}function ua(s){let{title:t,progress:e,rules:n,facts:i}=s;return o`
<section class="presentation" aria-labelledby="presentation-title" .style=${Bt(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${e}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>x}
?data-by-place=${n.by_place}>
${Ze(s)}
<ol class="rows" tabindex="0" aria-label="Guesses">${tn(s)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${sn(s)}
${i?Ms(n,i):l}
</div>
</section>`}function Ze({rules:s,secret:t}){return o`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${_(s,t?[...t]:Array(s.pegs).fill(M))}
</div>`}function tn({rules:s,rows:t,steps:e,cited_rows:n}){let i=t.map((a,r)=>q(s,a,r+1,{isCited:n.includes(r+1),isDiscussed:r===t.length-1}));for(;i.length<e;)i.push(F(s,i.length+1));return i}function sn({rules:s,remarks:t}){let e=t.map(({text:n,tone:i})=>o`<p class=${i}>${w(s,n)}</p>`);return o`<div class="remarks">${e}</div>`}export{mn as a,X as b,as as c,rs as d,ls as e,kn as f,et as g,ps as h,fs as i,ms as j,ae as k,gs as l,ei as m,bi as n,ys as o,hi as p,C as q,Ns as r,Vi as s,Es as t,io as u,Oe as v,Te as w,Ne as x,po as y,Pe as z,yo as A,vo as B,Ee as C,Le as D,Eo as E,Ls as F,Rs as G,zo as H,Ke as I,Ue as J,ta as K,Ms as L,ua as M,Ze as N,tn as O,sn as P};
